// Runs the evening on the party page, whoever keeps its parties.

import "../first-tie.js";
import "./summary-panels.js";
import "./finishing.js";
import "./next-seats.js";
import "./queue-panel.js";
