// What every page loads. No module knows a rule of a game: the server decides everything.
// The order of the first five matters: their listeners to htmx's events run in that order.
import "./naming.js";
import "./queue.js";
import "./delivery.js";
import "./resend.js";
import "./expected.js";
import "./taps.js";
import "./attention.js";
import "./keyboard.js";
import "./page.js";
import "./old_browsers.js";
