// The chart of a party's race to the limit. The twin of `race_chart` in scoring/party/views/board.py.

import { asShown } from "../rules/settings.js";
import { _ } from "../wording/catalog.js";
import { sideLabel } from "../wording/rounds.js";

/** @import { View } from "../outbox/view.js" */

// The plot's edges inside the 320 × 150 picture of charts/_lines.html.
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 12, 138];

/** @param {View} view */
export function raceChart({ tally, names, facts }) {
  if (!tally.steps.length) return null;
  const scores = [tally.start, ...tally.steps.map(({ after }) => after)].map(({ written }) =>
    asShown(facts.rules, written),
  );
  const most = Math.max(facts.rules.limit, ...scores.flat());
  const height = (/** @type {number} */ value) => Math.floor(BOTTOM - (value / most) * (BOTTOM - TOP));
  const step = (RIGHT - LEFT) / tally.steps.length;
  const lines = names.map((side, index) => {
    const points = scores.map((written, round) => [Math.floor(LEFT + round * step), height(written[index])]);
    const [end_x, end_y] = points[points.length - 1];
    return { number: index + 1, label: sideLabel(side), points: points.join(" "), end_x, end_y };
  });
  const marks = [0, facts.rules.limit].map((value) => ({ value, y: height(value) }));
  return { label: _("The race to the limit, round by round"), lines, marks };
}
