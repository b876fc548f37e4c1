// The rules card of the shown party.

import { fill } from "../../stencils.js";
import { rulesCard } from "../../wording/card.js";
import { _ } from "../../wording/catalog.js";
import { rulesName } from "../../wording/settings.js";
import { panels, shownView } from "../table.js";

/** @import { Panel } from "../table.js" */

/** @returns {Panel | null} */
function rulesPanel() {
  const view = shownView();
  if (!view) return null;
  const { rules, canCorrect } = view.facts;
  const markup = fill("party/panels/rules.html", {
    title: `${_("Rules card")}: ${rulesName(rules)}`,
    card: rulesCard(rules, view.table).map(([heading, sentences]) => ({
      heading,
      text: sentences.join(" "),
    })),
    agreed: rules.agreed,
    can_correct: canCorrect,
  });
  return { key: "rules", markup };
}

panels.set("rules", rulesPanel);
