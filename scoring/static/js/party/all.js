// All that the party page runs, in order. It is served as one script.

import "../app.js";
import "../forms.js";
import "../outbox/safari-warning.js";
import "./page.js";
import "./panels/all.js";
import "./panels/next-party.js";
