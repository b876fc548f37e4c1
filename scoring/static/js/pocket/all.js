// All that the pocket edition runs, in order. It is published as one script.

import "../theme.js";
import "./page.js";
import "./screens/give.js";
import "./screens/players.js";
import "./screens/seasons.js";
