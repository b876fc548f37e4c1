// The party's menu, and what it does to the whole party.

import { BUTTON_HANDLERS } from "../../party/buttons.js";
import { menuPanel } from "../../party/panels/menu.js";
import { panels, show } from "../../party/table.js";
import { _ } from "../../wording/catalog.js";
import { changeAndSay, correct } from "../corrections.js";
import { withFacts } from "../parties.js";
import "./from-paper.js";
import "./setup.js";

/** @import { View } from "../../outbox/view.js" */
/** @import { Edit } from "../corrections.js" */

/**
 * @param {Edit} edit
 * @param {string} said
 * @returns {(view: View) => void}
 */
const onTheBoard =
  (edit, said, make = changeAndSay) =>
  ({ id }) => {
    show(id, { inPlace: true });
    make(id, edit, said);
  };

BUTTON_HANDLERS.delete = onTheBoard(({ kept }) => ({ ...kept, deleted: true }), _("Party deleted."));
BUTTON_HANDLERS.restore = onTheBoard(({ kept }) => ({ ...kept, deleted: false }), _("Party restored."));
BUTTON_HANDLERS.unfix = onTheBoard(
  ({ kept }) => withFacts(kept, { result: undefined }),
  _("Saved."),
  correct,
);

panels.set("menu", menuPanel("pocket/menu.html"));
