// Leaves the offline page once the site answers.
import { isReachable } from "../common/connection.js";

const RETRY_MS = 5000;

// Checks before reloading, since each failed reload would send a screen reader back to the top.
async function retry() {
  if (await isReachable(location.href)) location.reload();
}

export function keepTrying(button) {
  button.addEventListener("click", () => location.reload());
  addEventListener("online", retry);
  setInterval(() => document.hidden || retry(), RETRY_MS);
}
