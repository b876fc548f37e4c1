// Tells the scorer what another phone has done to the party, so that nothing changes unseen.

import { isJustNow } from "../outbox/outbox.js";
import { setupDiffers } from "../outbox/view.js";
import { pipsOf } from "../rules/rounds.js";
import { scoreAlike } from "../rules/step.js";
import { _, format } from "../wording/catalog.js";
import { endingLabel } from "../wording/rounds.js";
import { readRound } from "./fields.js";
import { outbox } from "./table.js";

/** @import { RoundItem } from "../outbox/types.js" */
/** @import { Row, View } from "../outbox/view.js" */
/** @import { Tally } from "../rules/replay.js" */
/** @import { Round } from "../rules/rounds.js" */

const MOST_LINES = 3;

/** @param {Tally} tally */
export const totalText = (tally) => tally.score.written.join("\xa0:\xa0");

/**
 * The plain pips: "23" for going out, "23 : 17" for a fish.
 * @param {Round} played
 */
export const pipsText = (played) =>
  played.hands.flatMap((entry, side) => (entry.length ? [pipsOf(played, side)] : [])).join("\xa0:\xa0");

/**
 * @param {Round} played
 * @param {string[][]} names
 */
export const briefly = (played, names) =>
  `${endingLabel(played.out, played.seat, names)}\xa0·\xa0${pipsText(played)}`;

/**
 * The round before this one, if it is equal and another phone has only just entered it.
 * @param {View} view
 * @param {RoundItem} item
 */
export function justArrivedLike({ facts, table, rounds }, { after, fields }) {
  const last = rounds[rounds.length - 1];
  const { ownRounds, arrivals } = outbox.known;
  if (last?.id !== after || !isJustNow(arrivals[last.id] ?? 0)) return undefined;
  const twins = facts.rounds.filter((row) => "twinOf" in row && row.twinOf === last.id);
  const isOwn = [last, ...twins].some(({ id }) => ownRounds.includes(id));
  return !isOwn && scoreAlike(facts.rules, table, last.played, readRound(fields, table))
    ? last.id
    : undefined;
}

/**
 * Empty if nothing has changed. This phone's own deeds show at once, so whatever the server changes is another's.
 * @param {View} then
 * @param {View} now
 */
export function newsBetween(then, now) {
  /** @type {(one: Row, other: Row | undefined) => boolean} */
  const areAlike = (one, other) =>
    Boolean(other && scoreAlike(now.facts.rules, now.table, one.played, other.played));
  /** @type {(of: View, against: View) => Row[]} */
  const onlyIn = (of, against) =>
    of.rounds.filter((row, index) => {
      const counterpart = against.rounds.find(({ id }) => id === row.id) ?? against.rounds[index];
      const isAnother = counterpart?.id !== row.id && of.rounds.some(({ id }) => id === counterpart?.id);
      return isAnother || !areAlike(row, counterpart);
    });
  /** @type {(text: string, view: View) => (row: Row) => string} */
  const line = (text, view) => (row) =>
    format(text, { number: view.rounds.indexOf(row) + 1, round: briefly(row.played, view.names) });

  if (then.table.sides !== now.table.sides || now.trouble) return "";
  const { ownRounds } = outbox.known;
  const isCorrected = (/** @type {Row} */ row) => then.rounds.some(({ id }) => id === row.id);
  const entered = onlyIn(now, then).filter((row) => isCorrected(row) || !ownRounds.includes(row.id));
  const erased = onlyIn(then, now).map(line(_("erased round %(number)d (%(round)s)"), then));
  const lines = [
    ...(setupDiffers(then.facts, now.facts) ? [_("changed the rules or the seats")] : []),
    ...erased,
    ...entered.map(line(_("entered round %(number)d (%(round)s)"), now)),
  ];
  if (!lines.length) return "";
  const totals = [then, now].map(({ tally }) => totalText(tally)).join(" → ");
  const told = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `… ${totals}`] : lines;
  return format(_("Another phone: %s"), told.join("; "));
}
