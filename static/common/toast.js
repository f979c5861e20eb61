import { say, statusLine } from "./status.js";

const TOAST_MS = 8000;
let expiry;

// Shows a message for a while.
export function toast(text) {
  say(text, true);
  clearTimeout(expiry);
  expiry = setTimeout(() => {
    if (statusLine.textContent === text) statusLine.textContent = "";
  }, TOAST_MS);
}
