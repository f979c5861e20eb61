// Shows what the server asks a host before it obeys a press that cannot be undone.
import { one } from "../common/dom.js";

let opener;

export function closeQuestion() {
  const question = one("#question");
  if (question?.contains(document.activeElement)) opener.focus({ preventScroll: true });
  question?.remove();
}

export function showQuestion(question, pressedButton) {
  opener = pressedButton;
  one("[data-poll]").append(question);
  // One more press of Enter must not say yes.
  one("#cancel").focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => target.id === "cancel" && closeQuestion());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeQuestion());
