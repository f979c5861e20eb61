// The bundle for a board in a race. It is a single bundle so that the board and the race share one
// queue of announcements.
import "./board.js";
import "../races/polling.js";
