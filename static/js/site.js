// What every page does. Each module has one job, and the site works without any of them.

import "./address.js";
import "./daily.js";
import "./keys.js";
import "./panels.js";
import "./settings.js";
import "./share.js";
