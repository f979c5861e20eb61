// Ignores a second submit that comes right after the first. Its reply would replace the first
// reply, which may hold a link that is shown only once.
const DOUBLE_TAP_MS = 3000;
let submittedAt = 0;

addEventListener("pageshow", () => {
  submittedAt = 0;
});
document.addEventListener("submit", (event) => {
  if (Date.now() - submittedAt < DOUBLE_TAP_MS) event.preventDefault();
  else submittedAt = Date.now();
});
