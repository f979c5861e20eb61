// Leaves the offline page once the site answers.
import { isReachable } from "../common/connection.js";

const RETRY_MS = 5000;

// Asks first, so that a screen reader is not sent back to the top by every failure.
async function retry() {
  if (await isReachable(location.href)) location.reload();
}

export function keepTrying(button) {
  button.addEventListener("click", () => location.reload());
  addEventListener("online", retry);
  setInterval(() => document.hidden || retry(), RETRY_MS);
}
