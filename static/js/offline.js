// The bundle for the offline pages that the service worker shows.
import { keepTrying } from "../pages/retry.js";
import { restoreForm } from "../pages/unsent-form.js";
import { all } from "../common/dom.js";

all("[data-retry]").forEach(keepTrying);
all("[data-unsent]").forEach(restoreForm);
