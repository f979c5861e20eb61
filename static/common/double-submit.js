// The answer to a double tap would replace the answer to the first, such as a link shown once.
const DOUBLE_TAP_MS = 3000;
let submittedAt = 0;

addEventListener("pageshow", () => {
  submittedAt = 0;
});
document.addEventListener("submit", (event) => {
  if (Date.now() - submittedAt < DOUBLE_TAP_MS) event.preventDefault();
  else submittedAt = Date.now();
});
