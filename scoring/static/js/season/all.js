// The season's screens, whoever keeps its parties.

import "./history.js";
import "./player.js";
import "./standings.js";
