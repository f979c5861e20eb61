// Tells the server the browser's time zone, so that each visitor is shown their own date.
import { one } from "../common/dom.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const url = new URL(location.href);

const localMidnight = (isoDate) => new Date(`${isoDate}T00:00`);
const isToday = (isoDate) => localMidnight(isoDate).toDateString() === new Date().toDateString();
const isUnderWay = () => one("#guess")?.value || one("[data-outcome=playing] [data-row]");

// The zone goes in the URL too, for a frame whose cookies are refused.
function loadOwnDate() {
  // Hide the board, since anything typed on it now would be lost.
  one("main").hidden = true;
  url.searchParams.set("zone", zone);
  location.replace(url);
}

function reportZone(cookie) {
  const shown = one("[data-shown-date]");
  // A page is loaded again only once, even if the server does not know this zone.
  const isSecondTry = url.searchParams.get("zone") === zone;
  if (isSecondTry) {
    url.searchParams.delete("zone");
    history.replaceState(null, "", url);
  } else if (shown && shown.dataset.zone !== zone) {
    // A countdown is shown only after a game, so a first visit reloads only for a wrong date.
    const isWrong = !isToday(shown.dataset.shownDate) || one("[data-countdown]");
    // The cookie stays unset during a game, or a reload would replace the game with another date's.
    if (isWrong && isUnderWay()) return;
    if (isWrong) loadOwnDate();
    const newDay = one("[data-reveal-in]");
    if (newDay) {
      newDay.dataset.revealIn = (localMidnight(newDay.dataset.nextDate) - Date.now()) / 1000;
    }
  }
  // biome-ignore lint/suspicious/noDocumentCookie: Older browsers have no Cookie Store API.
  document.cookie = cookie.replace("{value}", zone);
}

// A finished board loads this script again. The tag is removed so that the zone is reported once.
const cookieTemplate = one("meta[name=zone-cookie]");
cookieTemplate?.remove();
if (zone && cookieTemplate) reportZone(cookieTemplate.content);
