// The bundle for the offline pages that the service worker shows.

import { all } from "../common/dom.js";
import { keepTrying } from "../pages/retry.js";
import { restoreForm } from "../pages/unsent-form.js";

all("[data-retry]").forEach(keepTrying);
all("[data-unsent]").forEach(restoreForm);
