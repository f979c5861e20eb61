// The board with a race above it. They are one bundle, so that they share one queue of announcements.
import "./board.js";
import "../races/polling.js";
