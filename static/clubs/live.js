// Keeps the host's table up to date during a lesson, without moving their place in it.
import { AS_SCRIPT, one } from "../common/dom.js";
import { sentence } from "../common/sentences.js";
import { statusLine } from "../common/status.js";

const live = one("[data-live]");
const pauseButton = one("[data-pause]");
const trouble = sentence("not-updated");
let isPaused = sessionStorage.getItem("paused") === "yes";
let shownHtml;

function labelButton() {
  pauseButton.textContent = sentence(isPaused ? "resume" : "pause");
}

function showTable(html) {
  const focusedId = live.contains(document.activeElement) && document.activeElement.id;
  const { scrollLeft, scrollTop } = one(".scrolls", live) ?? {};
  live.innerHTML = html;
  shownHtml = html;
  one(".scrolls", live)?.scrollTo(scrollLeft, scrollTop);
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
}

async function refresh() {
  if (isPaused || document.hidden) return;
  try {
    const response = await fetch(live.dataset.source, { headers: AS_SCRIPT });
    if (!response.ok) throw new Error(response.statusText);
    const html = await response.text();
    if (html !== shownHtml && !isPaused) showTable(html);
    if (statusLine.textContent === trouble) statusLine.textContent = "";
  } catch {
    if (statusLine.textContent !== trouble) statusLine.textContent = trouble;
  }
}

pauseButton.addEventListener("click", () => {
  isPaused = !isPaused;
  sessionStorage.setItem("paused", isPaused ? "yes" : "no");
  labelButton();
  refresh();
});
labelButton();
pauseButton.hidden = false;
setInterval(refresh, live.dataset.live * 1000);
