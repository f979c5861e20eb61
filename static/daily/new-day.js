// Offers the new puzzle to a tab that was left open overnight.
import { one } from "../common/dom.js";
import { say } from "../common/status.js";

let newDayNotice;
let newDayAt;

export function watchForNewDay() {
  newDayNotice = one("[data-reveal-in]");
  if (newDayNotice) newDayAt = Date.now() + newDayNotice.dataset.revealIn * 1000;
}

// Timers stop while a phone sleeps, so the clock is checked repeatedly instead.
function checkDay() {
  if (!newDayNotice?.hidden || Date.now() < newDayAt) return;
  newDayNotice.hidden = false;
  say(newDayNotice.textContent);
}

document.addEventListener("visibilitychange", checkDay);
setInterval(checkDay, 5000);
