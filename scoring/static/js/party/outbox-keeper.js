// The party page's keeper where there is a server: what the scorer does goes into the league's outbox.

import { toast } from "../app.js";
import { cancelParty, eraseRound, roundItem, startItem } from "../outbox/actions.js";
import { correctParty } from "../outbox/correcting.js";
import { factsOf, isJustNow, Outbox, realId, withRightsOf } from "../outbox/outbox.js";
import { sheetOf } from "../outbox/sheets.js";
import { leagueWord } from "../outbox/unsent-start.js";
import { nextOf, unsentAfter, viewOf } from "../outbox/view.js";
import { scoreAlike } from "../rules/step.js";
import { _, format } from "../wording/catalog.js";
import { correctByEntry } from "./corrections.js";
import { readRound } from "./fields.js";
import { fixtureOf, fixtureOnBoard } from "./fixture.js";
import { askBeforeLeaving, leaveBy } from "./leaving.js";
import { keeper, opening } from "./table.js";

/** @import { RoundItem } from "../outbox/types.js" */
/** @import { Row, View } from "../outbox/view.js" */
/** @import { Task } from "./entering.js" */
/** @import { Fields } from "./fields.js" */

export const outbox = new Outbox(opening.league);

/** What a panel may ask of whatever sends the outbox. */
export const sending = { again: () => {} };

/**
 * The party's sheet from the season, if that tells more than the facts at the table do.
 * @param {string} id
 */
function newerSheet(id) {
  const { known } = outbox;
  const facts = factsOf(known, id);
  // Sheets come with the season, so none is newer than it. That spares the party at the table a reading.
  const sheet =
    !facts || facts.at < (known.league?.at ?? 0) ? sheetOf(opening.league, realId(known, id)) : null;
  if (!sheet || (facts && (sheet.at <= facts.at || sheet.seen === facts.seen))) return null;
  const word = leagueWord(known);
  return { ...withRightsOf(word, sheet), zoneAhead: word.zoneAhead };
}

/**
 * Items are laid over the facts at the table, so a party that is opened must be among them.
 * @param {string} id
 */
export function bringToTable(id) {
  const sheet = newerSheet(id);
  if (sheet) outbox.keep(sheet, id, Object.fromEntries(sheet.rounds.map((round) => [round.id, Infinity])));
}

keeper.viewOf = (id) => {
  const [ledger, sheet] = [outbox.ledger, id && newerSheet(id)];
  return viewOf(sheet ? { ...ledger, parties: [sheet] } : ledger, id);
};
keeper.leaveBy = (control) => (outbox.isStored ? leaveBy(control) : sayUnstored());
keeper.cancelParty = (view) => cancelParty(outbox, view);

keeper.standingOf = (view) => {
  const { facts, isOnServer, trouble } = view;
  const ledger = outbox.ledger;
  const { items } = ledger;
  const mark = trouble ? _("Needs your answer") : format(_("Not sent: %d"), items.length);
  return {
    next: nextOf(ledger, view),
    reopened: isOnServer ? facts.reopened : unsentAfter(ledger, view)?.inPlay && facts.follows,
    fixture: fixtureOnBoard(fixtureOf(ledger, view), view),
    unsent: items.length ? mark : "",
    is_stuck: Boolean(trouble) || items.some(({ refused }) => refused),
  };
};

keeper.seated = () => {
  const { parties, items, league } = outbox.ledger;
  // The season's names know of whoever sat down before, and of who has since been retired or merged.
  const since = parties.filter(({ at }) => at > (league?.at ?? 0)).flatMap(({ seats }) => seats.flat());
  const starts = items.flatMap(
    (item) => (item.kind === "correct" ? item.after.seats : item.kind === "start" && item.seats) || [],
  );
  const seated = [...starts.flat().filter(({ id }) => id === null), ...since];
  const waited = items.flatMap((item) => (item.kind === "queue" && item.change.add) || []);
  return [...waited.map((name) => ({ id: null, name })), ...seated];
};

keeper.startParty = (follows, setup) => {
  const start = startItem(follows, setup);
  outbox.change((items) => [...items, start]);
  return start.id;
};

keeper.eraseRound = (view, row) => eraseRound(outbox, view, row);

keeper.correct = (id, correction, said) => {
  const view = keeper.viewOf(id);
  return view ? correctParty(outbox, view, correction, said) : undefined;
};

keeper.saveRound = (task, fields) => {
  if (task.corrects || task.isInsertion) correctByEntry(task, fields);
  else addRound(task, fields);
  if (!outbox.isStored) sayUnstored();
};

/**
 * @param {Task} task
 * @param {Fields} fields
 */
function addRound({ view: then, after }, fields) {
  const present = () => keeper.viewOf(then.id) ?? then;
  const view = present();
  const item = roundItem(view, after, fields, then.facts);
  const repeats = justArrivedLike(view, item);
  outbox.change((items) => [...items, repeats ? { ...item, repeats } : item]);
  const isTwin = !repeats && !present().rounds.some(({ id }) => id === item.id);
  if (isTwin) toast(_("That round had been entered already."));
}

function sayUnstored() {
  toast(_("This browser cannot store rounds. Keep the page open until they are sent."));
}

askBeforeLeaving(() => !outbox.isStored);

/**
 * An equal round among those that end the sheet and that another phone has only just entered.
 * @param {View} view
 * @param {RoundItem} item
 */
function justArrivedLike({ facts, table, rounds }, { after, fields }) {
  if (rounds[rounds.length - 1]?.id !== after) return undefined;
  const { ownRounds, arrivals } = outbox.known;
  const isAnothers = (/** @type {Row} */ { id }) => isJustNow(arrivals[id] ?? 0) && !ownRounds.includes(id);
  const isTypedHere = (/** @type {Row} */ { id }) =>
    facts.rounds.some((row) => "twinOf" in row && row.twinOf === id && ownRounds.includes(row.id));
  const arrived = rounds.slice(rounds.map(isAnothers).lastIndexOf(false) + 1);
  const played = readRound(fields, table);
  return arrived.find((row) => !isTypedHere(row) && scoreAlike(facts.rules, table, row.played, played))?.id;
}
