// The form that sets a tournament up. htmx morphs in what each format means for those who are here.

import "../morphing.js";
import "../presets.js";
import "./pairing.js";
