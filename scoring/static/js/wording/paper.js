// What looks like a slip in numbers from paper, in words. The twin of scoring/party/wording/paper.py.

import { areBothPastLimit, carriesTooMuch, isFarPastLimit, sidesRememberingTooMuch } from "../rules/paper.js";
import { rank, reachedLimit } from "../rules/replay.js";
import { asShown } from "../rules/settings.js";
import { _, format } from "./catalog.js";
import { goatsLine } from "./rounds.js";

/** @import { Rules } from "../rules/rounds.js" */
/** @import { Score } from "../rules/step.js" */

/**
 * @param {Rules} rules
 * @param {number[]} records
 * @param {string[]} sides
 */
export function notesOnResult(rules, records, sides) {
  let doubt = "";
  if (!reachedLimit(rules, { written: records, remembered: [], carried: 0 })) {
    doubt = _("%(records)s: nobody has reached %(limit)d.");
  } else if (isFarPastLimit(rules, Math.max(...records))) {
    doubt = _("%(records)s: that is far beyond %(limit)d.");
  } else if (areBothPastLimit(rules, records)) {
    doubt = _("%(records)s: both sides have reached %(limit)d.");
  } else {
    return [];
  }
  const goats = rank(records).goats.map((side) => sides[side]);
  return [
    format(doubt, { records: asShown(rules, records).join(" : "), limit: rules.limit }),
    goatsLine(goats),
  ];
}

/**
 * @param {Rules} rules
 * @param {Score} start
 * @param {string[]} sides
 */
export function notesOnStart(rules, start, sides) {
  const doubt = _("%(side)s: these rules would not leave %(points)d remembered.");
  const notes = sidesRememberingTooMuch(rules, start).map((side) =>
    format(doubt, { side: asShown(rules, sides)[side], points: start.remembered[side] }),
  );
  if (carriesTooMuch(start)) notes.push(format(_("Eggs of %d are unusually many."), start.carried));
  return notes;
}
