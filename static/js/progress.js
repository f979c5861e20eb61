import "../clubs/progress.js";
