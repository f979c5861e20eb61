// Keeps a phone or the screen up to date with the race, and sends the host's presses.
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
const POLL_PATIENCE_MS = 8000;
// The host's button has just changed its meaning, so a press meant for the last one must miss.
const SETTLE_MS = 700;
const NOT_MODIFIED = 304;
const SHUT_OUT = [404, 410];

const follower = one("[data-poll]");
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

// On a page that does not show the race. It is left as soon as the race has moved on.
function returnToRace(fresh) {
  if (stageKey(fresh) === stageKey()) return true;
  location.replace(follower.dataset.wayOut);
  return false;
}

// Returns whether the browser stays on this page.
function showRace(fresh) {
  if ("away" in follower.dataset) return returnToRace(fresh);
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
  // A question that was asked because nobody had guessed is no longer true.
  if (one("[value=confirm_end]") && one("[data-guessed=yes]")) closeQuestion();
  markSettling();
  return true;
}

// One lost poll is not worth a word, and other news may take the place of this.
function noteConnection(isWorking) {
  const trouble = sentence("no-connection");
  failures = isWorking ? 0 : failures + 1;
  if (failures % 15 === 3) say(trouble, true, true);
  if (isWorking && statusLine.textContent === trouble) statusLine.textContent = "";
}

async function pollRace() {
  clearTimeout(nextPoll);
  // A phone that is put away asks again as it wakes.
  if (document.hidden) return;
  const thisPoll = {};
  latestPoll = thisPoll;
  try {
    const reply = await fetch(follower.dataset.poll, {
      headers: { ...AS_SCRIPT, "If-None-Match": etag },
      signal: timeoutSignal(POLL_PATIENCE_MS),
    });
    if (SHUT_OUT.includes(reply.status)) return location.replace(follower.dataset.wayOut);
    const fresh = reply.status === NOT_MODIFIED ? null : one("#race", await parsed(reply));
    if (thisPoll !== latestPoll) return;
    noteConnection(reply.status === NOT_MODIFIED || fresh);
    if (reply.headers.has("Seconds-Left")) correctClock(reply.headers.get("Seconds-Left"));
    if (fresh) {
      etag = reply.headers.get("ETag") ?? "";
      // A page that is leaving still asks now and then, in case the next fails to load.
      if (!showRace(fresh)) {
        etag = "";
        nextPoll = setTimeout(pollRace, POLL_PATIENCE_MS);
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
  const body = new URLSearchParams(new FormData(follower));
  body.set(button.name, button.value);
  closeQuestion();
  try {
    // The form's own `action` is the name of its buttons.
    const address = follower.getAttribute("action") ?? location.pathname;
    const reply = await fetch(address, { method: "POST", body, headers: AS_SCRIPT });
    const page = await parsed(reply);
    if (statusLine.textContent === sentence("not-sent")) statusLine.textContent = "";
    if (!reply.ok) say(one("[data-news]", page).dataset.news, true, true);
    else if (one("#question", page)) showQuestion(one("#question", page), button);
  } catch {
    say(sentence("not-sent"), true, true);
  }
  pollRace();
}

follower.addEventListener("click", (event) => {
  // The second of a double click would fall on whatever took the place of the first's button.
  if (event.detail > 1) return event.preventDefault();
  // The host's way to the board leaves this page, as a plain form does.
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
// At a moment of its own, so that a room that loaded together does not go on asking together.
nextPoll = setTimeout(pollRace, Math.random() * POLL_MS);
