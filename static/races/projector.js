// Lets a host run the race screen like slides, with the keys that a presenter's remote sends.
import { one } from "../common/dom.js";

const NEXT_KEYS = ["PageDown", document.dir === "rtl" ? "ArrowLeft" : "ArrowRight"];

document.addEventListener("keydown", (event) => {
  if (!NEXT_KEYS.includes(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  // Page Down still scrolls if the page is taller than the window.
  if (event.key === "PageDown" && document.documentElement.scrollHeight > innerHeight) return;
  event.preventDefault();
  // An extra key press must not start a rematch or answer a confirmation.
  if (!event.repeat && !one("#question")) one("#pace:not([value=rematch])")?.click();
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "full-screen") return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.documentElement.classList.toggle("can-fill-screen", Boolean(document.fullscreenEnabled));
// On a small screen, the main button may be the Play button.
const mainButton = one("#play")?.offsetParent ? one("#play") : one("#pace[value=next]");
mainButton?.focus({ preventScroll: true });
