// The bundle for every page but the board. The board loads it too once its game is over.
import "../common/menu.js";
import "../common/sharing.js";
import "../common/times.js";
import "../common/double-submit.js";
import "../daily/own-zone.js";
import { protectForms } from "../pages/unsent-form.js";

protectForms();
