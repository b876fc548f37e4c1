// Fits a party's rounds to other seats or rules.

import { toast } from "../../app.js";
import { sum } from "../../rules/hands.js";
import { countsPartner, tableOf } from "../../rules/rounds.js";
import { _, format } from "../../wording/catalog.js";
import { briefly, isNameless } from "../../wording/rounds.js";
import { correct } from "../corrections.js";
import { BadEntry, fieldsOf, orBadEntry, readChecked } from "../fields.js";
import { byId, opening } from "../table.js";
import { ask } from "./open-question.js";

/** @import { Setup } from "../../outbox/types.js" */
/** @import { Row, View } from "../../outbox/view.js" */
/** @import { Correction } from "../corrections.js" */

/**
 * With no names, nobody has said yet whether its sides are pairs.
 * @param {View} view
 * @param {Setup["seats"]} seats
 */
export function canSeat({ facts, rounds, table, tally }, seats) {
  const { sides, pairs } = tableOf(seats);
  const isBegun = rounds.length || facts.start || facts.result || !tally.records;
  return (
    (opening.inPocket && !isBegun) || (sides === table.sides && (pairs === table.pairs || isNameless(facts)))
  );
}

/** @type {(view: View, seats: Setup["seats"]) => NonNullable<Correction["rewritten"]>} */
export const rewrittenFor = ({ table, rounds }, seats) =>
  table.pairs && !tableOf(seats).pairs ? rounds.map(withoutPartners) : [];

/**
 * A round of pairs that turn out to be two people.
 * @param {Row} row
 */
function withoutPartners({ id, played }) {
  const hands = played.hands.map((entry, side) => {
    if (side === played.out) return [];
    return entry.length > 1 ? [{ pips: sum(entry.map(({ pips }) => pips)), tiles: [] }] : entry;
  });
  return { id, played: { ...played, seat: null, hands } };
}

/**
 * Rules that count the tiles of the winner's partner need them for every round.
 * @param {View} view
 * @param {Correction} correction
 */
export function correctSetup(view, correction) {
  const { id, rounds, names } = view;
  const { rules, seats } = { ...view.facts, ...correction.setup };
  const table = tableOf(seats);
  const rewritten = rewrittenFor(view, seats);
  const apply = () => correct(id, { ...correction, rewritten }, _("Saved."), true);
  const lacking = rounds.filter(({ played: { out, hands } }) => out !== null && !hands[out].length);
  if (!lacking.length || !countsPartner(table, rules)) {
    apply();
    return;
  }
  const fields = lacking.map((row) => {
    const number = rounds.indexOf(row) + 1;
    const label = `${format(_("Round %d"), number)} · ${briefly(row.played, names)}`;
    return { row, number, name: "", is_number: true, label };
  });
  const isComplete = () =>
    fields.every(({ row, number }, place) => {
      const input = /** @type {HTMLInputElement} */ (byId(`seat-${number}`));
      const typed = { ...fieldsOf(row.played, rules), partner: input.value };
      const played = orBadEntry(() => readChecked(typed, table, rules));
      if (played instanceof BadEntry) {
        toast(`${format(_("Round %d"), number)}: ${played.message}`);
        input.focus();
        return false;
      }
      rewritten[place] = { id: row.id, played };
      return true;
    });
  const lines = [
    _("These rules count the tiles left with the winner’s partner. Enter their pips for these rounds."),
    _("If nobody remembers, agree on a number."),
  ];
  const answers = [{ title: _("See the new totals"), act: apply }];
  ask({ title: _("What did the partner hold?"), lines, seats: fields, answers }, isComplete);
}
