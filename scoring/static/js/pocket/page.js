// The pocket edition: the party page with no server, and the few screens that lead to it.

import "./language.js";
import { clearToasts, toast } from "../app.js";
import { drawParty } from "../party/drawing.js";
import { resumeDraft } from "../party/entering.js";
import "../party/panels/paper-parties.js";
import "../party/panels/rules.js";
import { draw, onDraw, show, shownId, shownView } from "../party/table.js";
import { _ } from "../wording/catalog.js";
import "../party/evening/all.js";
import "../season/all.js";
import "./evening-keeper.js";
import "./keeper.js";
import "./screen-on.js";
import "./season-keeper.js";
import "./screens/advice.js";
import "./screens/copies.js";
import "./screens/deleted.js";
import "./screens/menu.js";
import "./screens/start.js";

const appName = document.title.slice(document.title.lastIndexOf("·") + 2);

let drawnId = "";

onDraw(() => {
  const view = shownView();
  // Take back must not change a party that is no longer in sight.
  if (shownId() !== drawnId) clearToasts();
  drawnId = shownId();
  if (view) {
    drawParty(view);
  } else if (shownId()) {
    show("", { inPlace: true });
    toast(_("That party is not in this browser. A party stays where it was entered, until it is copied."));
  } else {
    document.title = appName;
  }
});
draw();
resumeDraft();
