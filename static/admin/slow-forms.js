// Shows that a slow form, such as a large import, is being sent, and ignores a second click.
for (const form of document.querySelectorAll("form[data-slow]")) {
  const status = form.querySelector("[role=status]");
  form.addEventListener("submit", (event) => {
    if (status.textContent) event.preventDefault();
    status.textContent = "Working… A very long list can take a minute.";
  });
  addEventListener("pageshow", () => status.replaceChildren());
}
