// The party page's keeper in the pocket: what the scorer does is stored on the phone, and goes nowhere.

import { toast } from "../app.js";
import { eveningAt } from "../evening/played.js";
import { handedBack, isSameTable, passedOn } from "../evening/queue.js";
import { BUTTON_HANDLERS } from "../party/buttons.js";
import { begin } from "../party/entering.js";
import { readRound } from "../party/fields.js";
import { nameKey } from "../party/panels/setup-form.js";
import { keeper, show } from "../party/table.js";
import { scoreAlike } from "../rules/step.js";
import { newId } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { namesIn } from "../wording/rounds.js";
import { MOST_ROUNDS, tooManyRounds } from "./copies/league-reader.js";
import { change, correct, putIfReadable } from "./corrections.js";
import { askToKeepStorage } from "./installing.js";
import {
  liveKept,
  nextOf,
  queueOfView,
  storedRound,
  storedTime,
  viewOf,
  viewOfKept,
  viewsIn,
  viewsOf,
  withFacts,
} from "./parties.js";
import { erase, forgetCached, freshKept, newRoundId, put } from "./party-storage.js";

/** @import { Setup } from "../outbox/types.js" */
/** @import { Row } from "../outbox/view.js" */
/** @import { Round } from "../rules/rounds.js" */
/** @import { Edit } from "./corrections.js" */
/** @import { PocketView } from "./parties.js" */

const PARTIES_FOR_NAMES = 100;
const SECOND_MS = 1000;

keeper.viewOf = viewOf;
keeper.fetch = async (id) => Boolean(viewOf(id));
keeper.hold = () => {};
// The only link out of a party leads back to the start.
keeper.leaveBy = () => show("");
keeper.cancelParty = ({ id }) => {
  const kept = freshKept(id);
  const cancelled = viewOfKept(kept);
  const previous = cancelled && viewOfKept(freshKept(cancelled.kept.party.follows));
  if (cancelled?.kept.queue && previous) {
    const [wereSeated, seated] = [previous.names.flat(), cancelled.names.flat()];
    put({
      ...previous.kept,
      queue: handedBack(queueOfView(previous), wereSeated, seated, queueOfView(cancelled)),
    });
  }
  // With numbers from paper, or a round or an end from another tab, it can still be restored.
  if (kept && (kept.party.start || kept.roundIds.length || cancelled?.tally.over))
    put({ ...kept, deleted: true });
  else if (kept) erase([kept]);
};
keeper.seated = () =>
  viewsOf(liveKept().slice(0, PARTIES_FOR_NAMES)).flatMap(({ facts }) => facts.seats.flat());

keeper.standingOf = ({ id, facts }) => ({
  next: nextOf(id),
  reopened: viewOf(facts.follows)?.inPlay && facts.follows,
});

keeper.startParty = (after, setup) => {
  // Another tab may have given the table its next party. If this is not the same one, it stands by itself.
  forgetCached();
  const next = viewOf(after && nextOf(after));
  const asText = (/** @type {Setup} */ each) => JSON.stringify([namesIn(each), each.rules]);
  if (next?.inPlay && asText(next.facts) === asText(setup)) return next.id;
  const named = viewOf(after);
  // A clock that was put back must not turn the evening's order round.
  const started = new Date(Math.max(Date.now(), named ? named.began.getTime() + SECOND_MS : 0));
  const [evening, players] = [eveningAt(started.getTime()), namesIn(setup).flat()];
  const goesOn = named?.evening === evening;
  const previous = goesOn ? (next ? undefined : named) : lastAtTableOf(players, evening);
  const party = {
    id: newId(),
    started: storedTime(started),
    follows: previous?.id,
    rules: setup.rules,
    sides: namesIn(setup),
    rounds: [],
  };
  const queue = previous?.kept.queue && passedOn(queueOfView(previous), previous.names.flat(), players);
  if (!putIfReadable({ party, roundIds: [], changed: Date.now(), queue })) return null;
  askToKeepStorage();
  return party.id;
};

/**
 * The latest ended party at their table that nothing has followed, as in party/queries/same_party.py.
 * @param {string[]} players
 * @param {string} evening
 */
function lastAtTableOf(players, evening) {
  const atTable = (/** @type {PocketView} */ view) => [...view.names.flat(), ...queueOfView(view).waiting];
  return viewsIn(evening)
    .filter((view) => view.isTimed && !view.inPlay && !nextOf(view.id))
    .filter((view) => isSameTable(players.map(nameKey), atTable(view).map(nameKey)))
    .pop();
}

/**
 * The party with a round in the place of another, or of none. With no round, one is only taken out.
 * @param {PocketView} view
 * @param {number} place
 * @param {boolean} replaces
 * @param {Round} [played]
 */
function withRound({ kept, names }, place, replaces, played) {
  const [rounds, roundIds] = [[...(kept.party.rounds ?? [])], [...kept.roundIds]];
  const [was] = rounds.splice(place, Number(replaces));
  const [id = newRoundId()] = roundIds.splice(place, Number(replaces));
  if (played) {
    rounds.splice(place, 0, storedRound(played, names, was));
    roundIds.splice(place, 0, id);
  }
  return { ...withFacts(kept, { rounds }), roundIds };
}

/**
 * @param {PocketView} view
 * @param {string | null} after If it has been deleted meanwhile, the place is at the end.
 */
const placeAfter = ({ kept: { roundIds } }, after) =>
  after ? roundIds.indexOf(after) + 1 || roundIds.length : 0;

/**
 * @param {Row} row
 * @returns {Edit}
 */
const withoutRound = (row) => (now) => {
  const place = now.kept.roundIds.indexOf(row.id);
  return withRound(now, place, place >= 0);
};

keeper.eraseRound = ({ id }, row) => change(id, withoutRound(row));
// Unlike Undo, deleting an earlier round may change the goat.
BUTTON_HANDLERS.erase = ({ id, rounds }, row) =>
  row && correct(id, withoutRound(row), format(_("Round %d deleted."), rounds.indexOf(row) + 1));

keeper.saveRound = ({ view: then, after, corrects, isInsertion }, fields) => {
  const view = viewOfKept(freshKept(then.id));
  if (!view) return;
  const played = readRound(fields, view.table);
  const place = placeAfter(view, after);
  const there = view.rounds[place];
  const isFromAnotherTab = there && !(isInsertion && then.rounds.some(({ id }) => id === there.id));
  if (!view.tally.records) {
    toast(_("This party is over, so the round was not added."));
  } else if (corrects) {
    const oldPlace = then.rounds.indexOf(corrects);
    const corrected = (/** @type {PocketView} */ now) => {
      const found = now.kept.roundIds.indexOf(corrects.id);
      return withRound(now, found < 0 ? oldPlace : found, found >= 0, played);
    };
    correct(view.id, corrected, format(_("Round %d corrected."), oldPlace + 1));
  } else if (isFromAnotherTab && scoreAlike(view.facts.rules, view.table, there.played, played)) {
    toast(_("That round had been entered already."));
  } else if (view.rounds.length >= MOST_ROUNDS) {
    toast(tooManyRounds());
  } else if (isInsertion) {
    const inserted = (/** @type {PocketView} */ now) => withRound(now, placeAfter(now, after), false, played);
    correct(view.id, inserted, format(_("Round %d inserted."), place + 1));
  } else {
    change(view.id, (now) => withRound(now, now.rounds.length, false, played));
    if (there) toast(_("Another tab has entered a round too. Both are on the sheet."));
  }
};

BUTTON_HANDLERS.insert = (view, row) => {
  if (!row?.fields) return;
  const after = view.rounds[view.rounds.indexOf(row) - 1]?.id ?? null;
  begin({ view, after, isInsertion: true }, { ending: row.fields.ending });
};
