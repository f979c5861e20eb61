// Sends guesses one at a time and in order, and sends the board's other forms, such as the hint's.
import { timeoutSignal, waitForServer } from "../common/connection.js";
import { AS_SCRIPT, one } from "../common/dom.js";
import { sentence } from "../common/sentences.js";
import { say, statusLine } from "../common/status.js";
import { drawDraft, refuseDraft, sending, setDraft, typedAfter } from "./draft.js";
import { field, form, hasOwnKeyboard, isPlaying } from "./elements.js";
import { showPage } from "./updating.js";

const TIMEOUT_MS = 20000;
const GONE = 410;
const UNAVAILABLE = 503;
// After a failed request, `failed` holds the word and the letters typed after it. Those letters are
// restored when the word is sent again.
let failed;
// `unanswered` is the last turn that got no reply. The server may have played it all the same.
let unanswered = "";
let hasEntered;

// Posts a form, shows the reply and returns it. Returns null if the site itself did not reply.
async function post(sentForm, fields) {
  const response = await fetch(sentForm.action, {
    method: "POST",
    body: new URLSearchParams({ ...Object.fromEntries(new FormData(sentForm)), ...fields }),
    headers: AS_SCRIPT,
    signal: timeoutSignal(TIMEOUT_MS),
  }).catch(() => null);
  const html = await response?.text().catch(() => "");
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  // Every reply from the site has a data-news attribute with the text to announce. A page without
  // it is a proxy's error page, as during a restart.
  const news = one("[data-news]", page)?.dataset.news;
  if (news === undefined || response.status === UNAVAILABLE) return null;
  if (response.status === GONE) location.reload();
  if (one("[data-board]", page)) showPage(page, news);
  if (isPlaying()) say(news, !response.ok, true);
  return response;
}

// Puts the word that failed back in the row, where the player can change it.
function takeBack() {
  const typed = typedAfter(sending.join(""));
  const [word, next = typed] = sending.splice(0);
  failed = { word, next };
  setDraft(hasOwnKeyboard ? word : word + typed);
}

// Sends the failed word again once the server is back, unless the player changes or sends it first.
// That is safe, since the server ignores a repeat of the guess that it has just stored.
async function resendWhenConnected() {
  const waiting = failed;
  const isUntouched = () => failed === waiting && field.value === waiting.word && isPlaying();
  const message = sentence("will-resend");
  unanswered = form.turn.value;
  if (statusLine.textContent !== message) say(message, true, true);
  if (await waitForServer(form.action, isUntouched)) enter();
}

export async function enter() {
  const word = typedAfter(sending.join(""));
  // Ignore the second tap of a double tap, which finds the row empty.
  if (!word && hasEntered) return;
  hasEntered = true;
  const isBusy = sending.push(word) > 1;
  setDraft((hasOwnKeyboard ? sending.join("") : "") + (failed?.word === word ? failed.next : ""));
  failed = null;
  if (isBusy) return;
  while (sending.length && isPlaying()) {
    const response = await post(form, { guess: sending[0], unanswered });
    if (!response?.ok) {
      takeBack();
      if (response) refuseDraft();
      else resendWhenConnected();
    } else if (hasOwnKeyboard) setDraft(typedAfter(sending.shift()));
    else sending.shift();
    drawDraft();
  }
}

export async function onSubmit(event) {
  if (!isPlaying() || !event.target.matches("#guess-form, [data-inline]")) return;
  event.preventDefault();
  if (event.target === form) enter();
  else if (!(await post(event.target))) say(sentence("unreachable"), true, true);
}
