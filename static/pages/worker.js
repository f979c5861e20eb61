// Installs the service worker, which shows our own page when there is no connection.
import { one } from "../common/dom.js";

export function installWorker() {
  const worker = new URL("service-worker.js", one("[rel=manifest]").href);
  // A browser may refuse, and the site needs no worker.
  navigator.serviceWorker?.register(worker).catch(() => {});
}
