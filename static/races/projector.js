// The screen is run like slides: by the keys that a presenter's remote sends.
import { one } from "../common/dom.js";

const ONWARD = ["PageDown", document.dir === "rtl" ? "ArrowLeft" : "ArrowRight"];

document.addEventListener("keydown", (event) => {
  if (!ONWARD.includes(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  // A key keeps its own job on a page that is too small for the screen, and scrolls.
  if (event.key === "PageDown" && document.documentElement.scrollHeight > innerHeight) return;
  event.preventDefault();
  // Neither a podium nor a question must give way to one press too many.
  if (!event.repeat && !one("#question")) one("#pace:not([value=rematch])")?.click();
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "full-screen") return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
document.documentElement.classList.toggle("can-fill-screen", Boolean(document.fullscreenEnabled));
// A small screen may have another main button.
const mainButton = one("#play")?.offsetParent ? one("#play") : one("#pace[value=next]");
mainButton?.focus({ preventScroll: true });
