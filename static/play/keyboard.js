// Handles the on-screen keyboard.
import { all } from "../common/dom.js";
import { sentence } from "../common/sentences.js";
import { say } from "../common/status.js";
import { setDraft } from "./draft.js";
import { capitalOn, field, focusField, hasOwnKeyboard, keyFor, wordLength } from "./elements.js";
import { enter } from "./guessing.js";
import { lettersIn } from "./letters.js";
import { sayRowFull } from "./screen-reader.js";

const spokenName = (key) => key?.dataset.name ?? capitalOn(key);

function press(key) {
  const name = key.dataset.key;
  const letters = [...field.value];
  if (name === "enter") return enter();
  if (name === "delete") {
    const deleted = letters.pop();
    const deletedKey = deleted && keyFor(lettersIn(deleted).join(""));
    if (deleted) say(sentence("deleted", { letter: spokenName(deletedKey) ?? deleted }));
    else say(sentence("row-empty"));
  } else if (lettersIn(field.value).length < wordLength) {
    letters.push(name);
    say(spokenName(key));
  } else {
    return sayRowFull();
  }
  setDraft(letters.join(""));
}

export function onClick({ target, detail: pointerClicks }) {
  const key = target.closest("[data-key]");
  const isOnNothing =
    !target.closest("a, button, input, label, details") && getSelection().type !== "Range";
  if (!hasOwnKeyboard && pointerClicks && (key || isOnNothing)) focusField();
  if (key) press(key);
}

// The keyboard is one Tab stop: the key that last had the focus.
export function makeTabStop(stop) {
  for (const key of all("[data-key]")) key.tabIndex = key === stop ? 0 : -1;
}

function nearestKey(row, { offsetLeft }) {
  const distance = (key) => Math.abs(key.offsetLeft - offsetLeft);
  return row && [...row.children].sort((a, b) => distance(a) - distance(b))[0];
}

export function onKeyboardKey(event) {
  const key = event.target;
  const keys = all("[data-key]");
  const rightwards = event.currentTarget.dir === "rtl" ? -1 : 1;
  const beside = (step) => keys[(keys.indexOf(key) + step + keys.length) % keys.length];
  const next = {
    ArrowLeft: beside(-rightwards),
    ArrowRight: beside(rightwards),
    ArrowUp: nearestKey(key.parentNode.previousElementSibling, key) ?? key,
    ArrowDown: nearestKey(key.parentNode.nextElementSibling, key) ?? key,
    Home: keys[0],
    End: keys[keys.length - 1],
  }[event.key];
  if (!next || event.altKey || event.metaKey) return;
  event.preventDefault();
  next.focus();
}
