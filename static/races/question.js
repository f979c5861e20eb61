// Shows the server's confirmation dialog before a host's action that cannot be undone.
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
  // Cancel takes the focus, so that an accidental second Enter does not confirm.
  one("#cancel").focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => target.id === "cancel" && closeQuestion());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeQuestion());
