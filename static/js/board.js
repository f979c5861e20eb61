// Enhances the board. The server judges everything; these only type and show.
import "../daily/own-zone.js";
import "../common/menu.js";
import "../play/start.js";
