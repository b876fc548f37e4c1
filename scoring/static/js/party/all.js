// All that the party page runs, in order. It is served as one script.

import "../app.js";
import "../forms.js";
import "../outbox/safari-warning.js";
import "./page.js";
import "./panels/all.js";
import "./panels/from-paper.js";
import "./panels/paper-parties.js";
import "./panels/setup.js";
import "../season/all.js";
import { draw } from "./table.js";

draw();
