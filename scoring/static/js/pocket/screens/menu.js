// The party's menu, and what it does to the whole party.

import { BUTTON_HANDLERS } from "../../party/buttons.js";
import { sayDone } from "../../party/corrections.js";
import "../../party/panels/from-paper.js";
import { menuPanel } from "../../party/panels/menu.js";
import "../../party/panels/setup.js";
import { panels, show } from "../../party/table.js";
import { _ } from "../../wording/catalog.js";
import { change } from "../corrections.js";

/**
 * @param {string} id
 * @param {boolean} deleted
 */
function setDeleted(id, deleted) {
  show(id, { inPlace: true });
  const takeBack = change(id, ({ kept }) => ({ ...kept, deleted }));
  sayDone(deleted ? _("Party deleted.") : _("Party restored."), takeBack);
}

BUTTON_HANDLERS.delete = ({ id }) => setDeleted(id, true);
BUTTON_HANDLERS.restore = ({ id }) => setDeleted(id, false);

panels.set("menu", menuPanel("pocket/menu.html"));
