// A board takes the focus as it starts. A frame stays inert while it loads, so that it does not
// steal the focus from the page around it.
if (!document.hasFocus()) {
  document.body.inert = true;
  document.addEventListener("DOMContentLoaded", () => {
    document.body.inert = false;
  });
}
