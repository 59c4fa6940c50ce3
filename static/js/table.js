// What a page with a table of cards does as well.

import "./autoplay.js";
import "./double-click.js";
import "./effects.js";
import "./focus.js";
import "./requests.js";
import "./site.js";
