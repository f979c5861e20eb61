// Keeps the host's table up to date during a lesson, keeping its focus and scroll position.
import { AS_SCRIPT, one } from "../common/dom.js";
import { sentence } from "../common/sentences.js";
import { statusLine } from "../common/status.js";

const container = one("[data-refresh-seconds]");
const pauseButton = one("[data-pause]");
const trouble = sentence("not-updated");
let isPaused = sessionStorage.getItem("paused") === "yes";
let shownHtml;

function labelButton() {
  pauseButton.textContent = sentence(isPaused ? "resume" : "pause");
}

function showTable(html) {
  const focusedId = container.contains(document.activeElement) && document.activeElement.id;
  const { scrollLeft, scrollTop } = one(".scrolls", container) ?? {};
  container.innerHTML = html;
  shownHtml = html;
  one(".scrolls", container)?.scrollTo(scrollLeft, scrollTop);
  if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
}

async function refresh() {
  if (isPaused || document.hidden) return;
  try {
    const response = await fetch(container.dataset.source, { headers: AS_SCRIPT });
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
setInterval(refresh, container.dataset.refreshSeconds * 1000);
