// A question as a panel: a few lines, and answers that each say what they would give.

import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { goatsLine, sideLabel, titleOf, totalText } from "../../wording/rounds.js";
import { shownId } from "../table.js";

/** @import { View } from "../../outbox/view.js" */
/** @import { Tally } from "../../rules/replay.js" */
/** @import { Panel } from "../table.js" */

/**
 * @typedef {{title: string, total?: string, effects?: string[], warning?: string, act: () => void}} Answer
 * @typedef {object} Question
 * @property {string} title
 * @property {string[]} lines
 * @property {Answer[]} answers
 * @property {boolean} [mustAnswer] It cannot be put off.
 * @property {{theirs: string, mine: string, is_equal: boolean}[]} [lineUp]
 * @property {{theirs: string, mine: string}} [heads] Of the line-up's columns.
 * @property {{name: string, number: number, label: string, is_number?: boolean}[]} [seats]
 */

/**
 * @param {View | null} view The party that it is about.
 * @param {{id: string}} about
 * @param {Question} asked
 * @returns {Panel}
 */
export function question(view, about, asked) {
  const answers = asked.answers.map((answer, index) => ({ ...answer, name: `${index}` }));
  const other = view && view.id !== shownId() && `${titleOf(view.facts)} · ${view.facts.when}`;
  const markup = fill("party/panels/question.html", {
    heads: { theirs: _("On the sheet"), mine: _("This phone") },
    ...asked,
    answers,
    party: other && format(_("About another party: %s"), other),
    must_answer: asked.mustAnswer && !other,
    line_up: asked.lineUp,
  });
  return {
    key: `${about.id} ${asked.title}`,
    layout: JSON.stringify(answers),
    markup,
    onTap: ({ answer }) => answers.find(({ name }) => name === answer)?.act(),
  };
}

/**
 * The total that an answer gives, and the goat if it makes one.
 * @param {{names: string[][]}} view
 * @param {Tally} tally
 */
export function outcome({ names }, tally) {
  const goats = tally.goats.map((side) => sideLabel(names[side]));
  return {
    total: tally.shown ? totalText(tally) : "",
    warning: goats.length ? goatsLine(goats) : "",
  };
}
