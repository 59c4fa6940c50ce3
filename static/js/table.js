// What a page with a table of cards does as well.

// In this order: effects.js may drop a press, which requests.js then does not wait for.
import "./effects.js";
import "./pointer.js";
import "./focus.js";
import "./requests.js";
import "./site.js";
