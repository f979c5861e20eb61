// Enhances the board. The server judges everything; these only type and show.
import "../daily/own-zone.js";
import "../web/menu.js";
import "../play/start.js";
