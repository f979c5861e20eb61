// Helpers for a connection that comes and goes.
const CHECK_EVERY_MS = 2000;
const CHECK_TIMEOUT_MS = 8000;

// This function replaces AbortSignal.timeout, which Safari lacks before version 16.
export function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

export async function isReachable(url) {
  const options = { method: "HEAD", signal: timeoutSignal(CHECK_TIMEOUT_MS) };
  const response = await fetch(url, options).catch(() => null);
  return response !== null && response.status < 500;
}

// Waits until the server answers and returns true, or returns false once `isWanted()` is false.
export async function waitForServer(url, isWanted) {
  while (isWanted()) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
    if (isWanted() && (await isReachable(url))) return isWanted();
  }
  return false;
}
