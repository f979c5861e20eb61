// Keeps a player's page or the host's screen up to date with the race, and submits the host's form.
import { timeoutSignal } from "../common/connection.js";
import { AS_SCRIPT, one } from "../common/dom.js";
import { sentence } from "../common/sentences.js";
import { say, statusLine } from "../common/status.js";
import { keepAwake } from "./awake.js";
import { correctClock, setClock, tidyText } from "./clock.js";
import { morph } from "./morph.js";
import { closeQuestion, showQuestion } from "./question.js";

const POLL_MS = 1000;
const AFTER_THE_RACE_MS = 3000;
const POLL_TIMEOUT_MS = 8000;
// For this long after the host's button changes its meaning, presses on it are ignored.
const SETTLE_MS = 700;
const NOT_MODIFIED = 304;
const NO_ACCESS = [404, 410];

const poller = one("[data-poll]");
const race = one("#race");
const parsed = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");
const stageKey = (root = race) => one("[data-news-of]", root).dataset.newsOf;
const sayStage = () => say(tidyText(one("[data-news-of]")), false, true);
let etag = "";
let failures = 0;
let settledAt = 0;
let nextPoll;
let latestPoll;

function markSettling() {
  one("#pace")?.setAttribute("aria-disabled", performance.now() < settledAt);
}

// Sends a player who is on another page back to the race when the race's stage changes.
function returnToRace(fresh) {
  if (stageKey(fresh) === stageKey()) return true;
  location.replace(poller.dataset.wayOut);
  return false;
}

// Returns whether the browser stays on this page.
function showRace(fresh) {
  if ("away" in poller.dataset) return returnToRace(fresh);
  const { belongsAt } = fresh.dataset;
  if (belongsAt && new URL(belongsAt, location).pathname !== location.pathname) {
    location.replace(belongsAt);
    return false;
  }
  const before = stageKey();
  morph(race, fresh);
  setClock();
  if (stageKey() !== before) {
    settledAt = performance.now() + SETTLE_MS;
    setTimeout(markSettling, SETTLE_MS + 20);
    sayStage();
    scrollTo(0, 0);
    closeQuestion();
    one(".flash")?.remove();
    keepAwake(race.dataset.stage !== "podium");
  }
  // Once someone has guessed, the confirmation that says nobody has is out of date, so it is
  // closed.
  if (one("[value=confirm_end]") && one("[data-guessed=yes]")) closeQuestion();
  markSettling();
  return true;
}

// Warns after three failed polls, and repeats the warning in case another message replaced it.
function noteConnection(isWorking) {
  const trouble = sentence("no-connection");
  failures = isWorking ? 0 : failures + 1;
  if (failures % 15 === 3) say(trouble, true, true);
  if (isWorking && statusLine.textContent === trouble) statusLine.textContent = "";
}

async function pollRace() {
  clearTimeout(nextPoll);
  // A hidden page stops polling, and starts again when it is shown.
  if (document.hidden) return;
  const thisPoll = {};
  latestPoll = thisPoll;
  try {
    const reply = await fetch(poller.dataset.poll, {
      headers: { ...AS_SCRIPT, "If-None-Match": etag },
      signal: timeoutSignal(POLL_TIMEOUT_MS),
    });
    if (NO_ACCESS.includes(reply.status)) return location.replace(poller.dataset.wayOut);
    const fresh = reply.status === NOT_MODIFIED ? null : one("#race", await parsed(reply));
    if (thisPoll !== latestPoll) return;
    noteConnection(reply.status === NOT_MODIFIED || fresh);
    if (reply.headers.has("Seconds-Left")) correctClock(reply.headers.get("Seconds-Left"));
    if (fresh) {
      etag = reply.headers.get("ETag") ?? "";
      // Polling continues slowly during a navigation, in case the next page fails to load.
      if (!showRace(fresh)) {
        etag = "";
        nextPoll = setTimeout(pollRace, POLL_TIMEOUT_MS);
        return;
      }
    }
  } catch {
    if (thisPoll !== latestPoll) return;
    noteConnection(false);
  }
  nextPoll = setTimeout(pollRace, race.dataset.stage === "podium" ? AFTER_THE_RACE_MS : POLL_MS);
}

async function sendPress(button) {
  const body = new URLSearchParams(new FormData(poller));
  body.set(button.name, button.value);
  closeQuestion();
  try {
    // The buttons are named "action", which hides the form's own `action` property.
    const url = poller.getAttribute("action") ?? location.pathname;
    const reply = await fetch(url, { method: "POST", body, headers: AS_SCRIPT });
    const page = await parsed(reply);
    if (statusLine.textContent === sentence("not-sent")) statusLine.textContent = "";
    if (!reply.ok) say(one("[data-news]", page).dataset.news, true, true);
    else if (one("#question", page)) showQuestion(one("#question", page), button);
  } catch {
    say(sentence("not-sent"), true, true);
  }
  pollRace();
}

poller.addEventListener("click", (event) => {
  // The second click of a double click could hit a button that has just replaced the first.
  if (event.detail > 1) return event.preventDefault();
  // The Play button leads to the board, so the browser submits it as a plain form.
  const button = event.target.closest("button[name]:not(#play)");
  if (!button) return;
  event.preventDefault();
  if (button.getAttribute("aria-disabled") !== "true") sendPress(button);
});
document.addEventListener("visibilitychange", pollRace);
addEventListener("online", pollRace);
setClock();
keepAwake(race.dataset.stage !== "podium");
if (one("#guess-form") && !one("[data-row]")) sayStage();
// A random delay keeps phones that loaded together from polling together.
nextPoll = setTimeout(pollRace, Math.random() * POLL_MS);
