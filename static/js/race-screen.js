import "../races/polling.js";
import "../races/projector.js";
