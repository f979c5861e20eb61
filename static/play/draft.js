// The row being typed. It shows the field's letters, or the word that the server is judging.
import { all, one } from "../common/dom.js";
import { lettersIn } from "./letters.js";
import { capitalOn, field, hasOwnKeyboard, keyFor, wordLength } from "./parts.js";

export const draft = one(".draft");
// The word in flight, then any that were entered behind it.
export const sending = [];

// A field that is in view keeps the words in flight, ahead of whatever was typed since.
export function typedAfter(sent) {
  return hasOwnKeyboard && field.value.startsWith(sent)
    ? field.value.slice(sent.length)
    : field.value;
}

export function drawDraft() {
  const letters = lettersIn(sending[0] ?? field.value);
  draft.classList.toggle("sending", sending.length > 0);
  all("b", draft).forEach((tile, place) => {
    const letter = letters[place] ?? "";
    tile.textContent = capitalOn(keyFor(letter)) ?? letter;
    tile.classList.toggle("next", place === Math.min(letters.length, wordLength - 1));
  });
}

// Only what fills a tile stays in a hidden field, so that Backspace always has an effect.
function onTiles(text) {
  const kept = [...text.normalize("NFC")].filter((typed) => lettersIn(typed).length);
  while (lettersIn(kept.join("")).length > wordLength) kept.pop();
  return kept.join("");
}

export function setDraft(text) {
  const tidy = hasOwnKeyboard ? text : onTiles(text);
  if (field.value !== tidy) field.value = tidy;
  field.removeAttribute("aria-invalid");
  one("#kept").textContent = "";
  drawDraft();
}

export function refuseDraft() {
  field.setAttribute("aria-invalid", true);
  draft.classList.add("refused");
}
