// Shows times and countdowns in the reader's own time zone.
import { all, one } from "./dom.js";
import { sentence } from "./sentences.js";

const COUNTDOWN_STEP_MS = 5000;

function countDown(element) {
  const end = Date.now() + element.dataset.countdown * 1000;
  // The element may be a whole sentence, in which a span holds the remaining time.
  const wait = one("span", element) ?? element;
  setInterval(() => {
    const minutesLeft = Math.max(0, Math.ceil((end - Date.now()) / 60000));
    const hours = Math.floor(minutesLeft / 60);
    const minutes = minutesLeft % 60;
    wait.textContent = sentence(hours ? "hours" : "minutes", { hours, minutes });
  }, COUNTDOWN_STEP_MS);
}

// Returns the page's locale, in the reader's regional variant if they have one.
function readersLocale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((own) => own.split("-")[0] === lang.split("-")[0]) ?? lang;
}

function showLocally(time) {
  const date = time.dataset.local === "date" ? { dateStyle: "medium" } : {};
  // The rest of the page has the digits 0 to 9, whichever the reader's region prefers.
  const options = { timeStyle: "short", numberingSystem: "latn", ...date };
  time.textContent = new Date(time.dateTime).toLocaleString(readersLocale(), options);
}

function chooseOwnZone(select) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

all("[data-countdown]").forEach(countDown);
all("time[data-local]").forEach(showLocally);
all("select[data-time-zone]").forEach(chooseOwnZone);
