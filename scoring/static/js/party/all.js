// All that the party page runs, in order. It is served as one script.

import "../app.js";
import "../outbox/safari-warning.js";
import "./page.js";
import "./panels/all.js";

// A watcher's page has no such form. The bundle holds this module too, so nothing is fetched.
if (document.getElementById("new-party")) import("./panels/next-party.js");
