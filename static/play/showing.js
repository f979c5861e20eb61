// Brings the board up to date from the server's fresh copy of it.
import { watchForNewDay } from "../daily/new-day.js";
import { startApp } from "../pages/app.js";
import { all, one } from "../common/dom.js";
import { board, field, form, isFocusLost, keyFor, wordLength } from "./parts.js";
import { hushField, sayLast } from "./reading.js";

// Orca says nothing of a move of the focus if what had it is gone by the time that it looks.
const LINGER_MS = 3000;

// The server indents a page and a part of it differently.
const wordsIn = (element) => element.textContent.trim().replace(/\s+/g, " ");
const guessesIn = (root) => all("#rows .row", root).map(wordsIn).join();
const shapeIn = (root) => all(".draft > *", root).map((tileOrGap) => tileOrGap.tagName);
const shapeAndMemberIn = (root) => [shapeIn(root), one("[name=member]", root)?.value].join();

// Not if the host has edited the word, or another tab has switched player.
function isSameGame(page, isOver) {
  if (!guessesIn(page).startsWith(guessesIn(document))) return false;
  return isOver || shapeAndMemberIn(page) === shapeAndMemberIn(document);
}

function turnOver(row) {
  row.classList.add("fresh");
  all("b", row).forEach((tile, place) => {
    tile.style.setProperty("--place", place / wordLength);
  });
  return row;
}

// A half-typed nickname outlives a change in the notices around it.
function keepDetails(current, fresh) {
  for (const details of all("details", current)) {
    all("details", fresh)
      .find((twin) => wordsIn(twin) === wordsIn(details))
      ?.replaceWith(details);
  }
}

function showPart(part) {
  const current = one(`#${part.id}`);
  if (part.id === "rows") {
    current.append(...[...part.children].slice(current.children.length).map(turnOver));
  } else if (!part.matches("#notices, #mode") || wordsIn(current) !== wordsIn(part)) {
    // While their words are unchanged those two stay, with whatever is typed or ticked in them.
    keepDetails(current, part);
    current.replaceChildren(...part.childNodes);
  }
}

// A key changes as the tile that changed it turns over.
function showKey(fresh) {
  const { key: letter, state } = fresh.dataset;
  const key = keyFor(letter);
  if (key.dataset.state === state) return;
  const tile = one(`#rows [data-letter="${letter}"][data-state=${state}]`);
  key.style.cssText = tile.style.cssText;
  key.dataset.state = state;
  key.setAttribute("aria-label", fresh.getAttribute("aria-label"));
}

function showEnding(news) {
  for (const part of all("#guess-form, #to-come, #controls")) {
    if (part.contains(document.activeElement)) {
      part.className = "spoken";
      setTimeout(() => part.remove(), LINGER_MS);
    } else {
      part.remove();
    }
  }
  sayLast(news);
  one(".ending").classList.add("fresh-ending");
  // Until its styles arrive the ending is taller than it will be.
  const styles = one("#ending link");
  styles.onload = styles.onerror = () => one("[data-answer]")?.scrollIntoView({ block: "nearest" });
}

// Starts what the parts now on the page need.
export function startParts() {
  const ending = one(".ending");
  if (ending) import(ending.dataset.script);
  // A token is slow to make, so an ending that follows a guess borrows the board's.
  if (form) for (const own of all(".ending form")) own.append(form.csrfmiddlewaretoken.cloneNode());
  watchForNewDay();
  startApp();
}

export function showPage(page, news) {
  const isOver = !one("#guess", page);
  if (!isSameGame(page, isOver)) return location.reload();
  const focused = document.activeElement;
  if (focused === field) hushField();
  all("[data-part]", page).forEach(showPart);
  all("[data-key][data-state]", page).forEach(showKey);
  board.dataset.outcome = one("[data-board]", page).dataset.outcome;
  if (isOver) {
    showEnding(news);
  } else {
    form.turn.value = one("[name=turn]", page).value;
    if (focused !== document.body && isFocusLost()) (focused.isConnected ? focused : field).focus();
  }
  startParts();
}
