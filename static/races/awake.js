// Keeps the display on until the race is over, in browsers that can.
let isWanted = false;
let request;

async function lock() {
  const sentinel = await navigator.wakeLock.request("screen");
  // The browser releases the lock by itself when the page is hidden.
  sentinel.addEventListener("release", () => {
    request = undefined;
  });
  return sentinel;
}

function update() {
  if (!isWanted) request?.then((sentinel) => sentinel?.release());
  else if (navigator.wakeLock && !request && !document.hidden) {
    request = lock().catch(() => {
      request = undefined;
    });
  }
}

export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}

document.addEventListener("visibilitychange", update);
// Safari may refuse until the page has been touched.
document.addEventListener("click", update);
