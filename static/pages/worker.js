// Installs the service worker, which shows our own page when there is no connection.
import { one } from "../common/dom.js";

export function installWorker() {
  const worker = new URL("service-worker.js", one("[rel=manifest]").href);
  // A failure is ignored, since the site works without a service worker.
  navigator.serviceWorker?.register(worker).catch(() => {});
}
