// The party's menu, opened in place so that what an evening needs is there with no signal.

import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import { isNameless } from "../../wording/rounds.js";
import { hasNamedGoat } from "../rows.js";
import { addressOf, keeper, opening, shownView } from "../table.js";

/** @import { Panel } from "../table.js" */

/**
 * @param {string} stencil The pocket has a menu of its own.
 * @returns {() => Panel | null}
 */
export const menuPanel = (stencil) => () => {
  const view = shownView();
  if (!view) return null;
  const { id, facts, inPlay, isDeleted, names, tally } = view;
  const { next, fixture } = keeper.standingOf(view);
  const markup = fill(stencil, {
    title: _("Party menu"),
    // Whoever needs it cannot read the page’s language.
    language_link: "Мова · Language",
    league_path: opening.league,
    here: addressOf(id),
    can_score: facts.canScore,
    can_correct: facts.canCorrect,
    in_play: inPlay,
    deleted: isDeleted,
    has_queue_item: facts.canScore && !fixture && keeper.hasQueue(view) && (inPlay || !next),
    in_app: true,
    has_no_records: !tally.shown,
    is_named: hasNamedGoat(facts),
    is_nameless: isNameless(facts),
    is_fixed: facts.result,
    has_two_sides: names.length === 2,
  });
  return { key: "menu", markup };
};
