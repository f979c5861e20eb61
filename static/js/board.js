// The board's bundle. Its scripts only handle typing and display, and the server judges guesses.
import "../daily/own-zone.js";
import "../common/menu.js";
import "../play/start.js";
