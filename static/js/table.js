// What a page with a table of cards does as well.

import "./pointer.js";
import "./queue.js";
import "./site.js";
