// A player's page during a race, when it has no board.
import "../races/polling.js";
