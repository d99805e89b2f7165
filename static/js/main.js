// What every page loads. No module knows a rule of a game: the server decides everything.
import "./queue.js";
import "./delivery.js";
import "./presses.js";
import "./taps.js";
import "./attention.js";
import "./focus.js";
import "./keyboard.js";
import "./page.js";
