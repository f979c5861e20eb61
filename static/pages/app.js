// Installs the service worker for regular players, and shows a notice on iOS's home screen.
import { all, one } from "../common/dom.js";
import { installWorker } from "./worker.js";

// Only Safari has `standalone`. Its home-screen apps keep cookies of their own.
const isOnHomeScreen = navigator.standalone;
const isInstalled =
  isOnHomeScreen || matchMedia("(display-mode: minimal-ui), (display-mode: standalone)").matches;

export function startApp() {
  for (const notice of all("[data-home-screen]")) notice.hidden = !isOnHomeScreen;
  if (isInstalled || one(".ending")) installWorker();
}
