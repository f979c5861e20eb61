// The page's one live region.
import { one } from "./dom.js";

export const statusLine = one("#status");
// Emptying the region for a moment makes a repeated message count as a change.
const GAP_MS = 60;
// A browser tells screen readers of changes in batches, and skips text that came and went.
const NEWS_MS = 500;
// The message that is showing, then those that wait for it.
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
    // Orca drops a message that equals the one before, so the styles end every other with a space.
    if (text) statusLine.toggleAttribute("data-odd");
    statusLine.textContent = text;
    speech = setTimeout(() => messages.shift() && showFirstMessage(), isNews ? NEWS_MS : 0);
  }, GAP_MS);
}

// News waits its turn and is never dropped. Anything else gives way to the next message.
export function say(text, isVisible, isNews) {
  if (!messages[messages.length - 1]?.isNews) messages.pop();
  if (messages.push({ text, isVisible, isNews }) === 1) showFirstMessage();
}

// Falls silent on `text`, which something else is to tell. Returns the news that was still waiting.
export function handOver(text) {
  clearTimeout(speech);
  const unsaid = messages.splice(0).slice(statusLine.textContent ? 1 : 0);
  statusLine.setAttribute("aria-live", "off");
  statusLine.className = "spoken";
  statusLine.textContent = text;
  return unsaid.filter((message) => message.isNews).map((message) => message.text);
}
