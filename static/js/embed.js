// The bundle for a page in another site's frame. It runs before the page's own script.
import "../embed/focus.js";
import "../embed/token.js";
