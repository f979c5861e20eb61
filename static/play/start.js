// Connects the board's events to what handles them.
import { all, one } from "../common/dom.js";
import { statusLine } from "../common/status.js";
import { draft, setDraft } from "./draft.js";
import { onSubmit } from "./guessing.js";
import { makeTabStop, onClick, onKeyboardKey } from "./keyboard.js";
import { field, focusField, form, game, hasOwnKeyboard } from "./parts.js";
import { describeField, sayKnown } from "./reading.js";
import { startParts } from "./showing.js";
import { caretToEnd, onBeforeInput, onFieldKey, onInput, onPageKey } from "./typing.js";

function startField() {
  // Without a script, the latest news is part of its name.
  field.removeAttribute("aria-labelledby");
  describeField();
  field.addEventListener("blur", describeField);
  field.addEventListener("beforeinput", onBeforeInput);
  field.addEventListener("input", onInput);
  field.addEventListener("compositionend", onInput);
  field.addEventListener("keydown", onFieldKey);
}

function startKeyboard() {
  const keyboard = one(".keyboard");
  for (const key of all("[data-key]")) key.disabled = false;
  makeTabStop(one("[data-key]"));
  keyboard.addEventListener("focusin", ({ target }) => makeTabStop(target));
  keyboard.addEventListener("keydown", onKeyboardKey);
  // A pointer leaves the focus in the field, so that Enter submits rather than repeats a key.
  keyboard.addEventListener("mousedown", (event) => event.preventDefault());
}

// Tiles stand in for the field, and no keyboard will rise over the line under the board.
function startTiles() {
  game.classList.add("enhanced");
  one(".message").prepend(statusLine);
  field.inputMode = "none";
  // Tab and a double click select the whole word, which the next letter would replace.
  field.addEventListener("keyup", ({ key }) => key === "Tab" && caretToEnd());
  field.addEventListener("click", caretToEnd);
  draft.addEventListener("animationend", ({ target }) => target.classList.remove("refused"));
  document.addEventListener("keydown", onPageKey);
  focusField();
  setDraft(field.value);
}

// This came with the oldest browsers that we support. Any older one keeps the plain form.
const isSupported = CSS.supports("selector(:is(a))");

if (form && isSupported) {
  startField();
  startKeyboard();
  if (!hasOwnKeyboard) startTiles();
  game.addEventListener("submit", onSubmit);
  document.addEventListener("click", onClick);
  one(".tools details").addEventListener("toggle", ({ target }) => target.open && sayKnown());
}
// Without a script, the title is what announces the latest guess.
if (isSupported) document.title = game.dataset.title;
startParts();
