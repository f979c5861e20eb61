// For every page but the board, which loads it when its game is over.
import "../web/menu.js";
import "../web/sharing.js";
import "../web/times.js";
import "../web/double-submit.js";
import "../daily/own-zone.js";
import { protectForms } from "../pages/unsent-form.js";

protectForms();
