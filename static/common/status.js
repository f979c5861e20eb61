// Speaks messages through the page's one ARIA live region.
import { one } from "./dom.js";

export const statusLine = one("#status");
// Emptying the region for a moment makes a repeated message count as a change.
const GAP_MS = 60;
// A browser tells screen readers of changes in batches, and skips text that came and went.
const NEWS_MS = 500;
// The first message is the one that is showing, and the others are waiting.
const messages = [];
let speech;

function showFirstMessage() {
  clearTimeout(speech);
  if (!messages.length) return;
  const [{ text, isVisible, isNews }] = messages;
  statusLine.textContent = "";
  statusLine.removeAttribute("aria-live");
  statusLine.classList.toggle("spoken", !isVisible);
  speech = setTimeout(() => {
    // Orca skips a repeated message, so the styles add a space to every second one.
    if (text) statusLine.toggleAttribute("data-odd");
    statusLine.textContent = text;
    speech = setTimeout(() => messages.shift() && showFirstMessage(), isNews ? NEWS_MS : 0);
  }, GAP_MS);
}

// Queues a message for screen readers. A message with `isNews`, such as a guess's result, is always
// spoken. Any other message is replaced by the next.
export function say(text, isVisible, isNews) {
  if (!messages[messages.length - 1]?.isNews) messages.pop();
  if (messages.push({ text, isVisible, isNews }) === 1) showFirstMessage();
}

// Stops speaking, because another element will announce `text`. Returns the unspoken messages.
export function handOver(text) {
  clearTimeout(speech);
  const unsaid = messages.splice(0).slice(statusLine.textContent ? 1 : 0);
  statusLine.setAttribute("aria-live", "off");
  statusLine.className = "spoken";
  statusLine.textContent = text;
  return unsaid.filter((message) => message.isNews).map((message) => message.text);
}
