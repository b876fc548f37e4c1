// Tells the scorer what another phone has done to the party, so that nothing changes unseen.

import { toast } from "../app.js";
import { setupDiffers } from "../outbox/view.js";
import { scoreAlike } from "../rules/step.js";
import { _, format } from "../wording/catalog.js";
import { briefly, totalText } from "../wording/rounds.js";
import { isEntering } from "./entering.js";
import { outbox } from "./outbox-keeper.js";
import { keeper } from "./table.js";

/** @import { Row, View } from "../outbox/view.js" */

const MOST_LINES = 3;

/** @type {View | null} */
let drawn = null;
let unannounced = "";

/**
 * Call it before the party is drawn again.
 * @param {View | null} then
 */
export function noteRemoteChanges(then = drawn) {
  const now = then && keeper.viewOf(then.id);
  const changes = then && now?.facts.canScore ? changesBetween(then, now) : "";
  // The entry's preview tells of a new round by itself.
  const isInPreview = isEntering() && now && then && now.rounds.length > then.rounds.length;
  if (changes && !isInPreview) unannounced = changes;
}

/** @param {View} view It has just been drawn. */
export function announceRemoteChanges(view) {
  drawn = view;
  if (!unannounced || isEntering()) return;
  toast(unannounced);
  unannounced = "";
}

/**
 * Empty if nothing has changed. This phone's own actions show at once, so whatever the server changes is another's.
 * @param {View} then
 * @param {View} now
 */
function changesBetween(then, now) {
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
  const totals = [then, now].map(({ tally }) => totalText(tally)).join(" → ");
  // An erased round stays among the facts, hidden. Only a restore takes one out.
  const isGone = (/** @type {{id: string}} */ old) => !now.facts.rounds.some(({ id }) => id === old.id);
  const isRestored = now.facts.at > then.facts.at && then.facts.rounds.some(isGone);
  if (isRestored) return format(_("The server went back to a backup: %s"), totals);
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
  const listed = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), `… ${totals}`] : lines;
  return format(_("Another phone: %s"), listed.join("; "));
}
