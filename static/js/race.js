// The bundle for a player's page during a race, when that page has no board.
import "../races/polling.js";
