// The party page's keeper in the pocket: what the scorer does is stored on the phone, and goes nowhere.

import { toast } from "../app.js";
import { eveningAt, localDay } from "../evening/played.js";
import { handedBack, isSameTable, passedOn } from "../evening/queue.js";
import { correctByEntry } from "../party/corrections.js";
import { readRound } from "../party/fields.js";
import { MOST_NAMED_RULES, nameKey } from "../party/panels/setup-form.js";
import { keeper, opening, show } from "../party/table.js";
import { scoreAlike } from "../rules/step.js";
import { newId } from "../storage.js";
import { _ } from "../wording/catalog.js";
import { isNameless, peopleIn } from "../wording/rounds.js";
import { MOST_ROUNDS, tooManyRounds } from "./copies/league-reader.js";
import { change, putIfReadable } from "./corrections.js";
import { note, noteOf } from "./entry-storage.js";
import { askToKeepStorage } from "./installing.js";
import {
  deletedKept,
  liveKept,
  nextOf,
  queueOfView,
  storedRound,
  storedSides,
  storedTime,
  viewOf,
  viewOfKept,
  viewsIn,
  viewsOf,
  withFacts,
} from "./parties.js";
import { erase, forgetCached, freshKept, newRoundId, put } from "./party-storage.js";

/** @import { Setup } from "../outbox/types.js" */
/** @import { View } from "../outbox/view.js" */
/** @import { Correction } from "../party/corrections.js" */
/** @import { Rules } from "../rules/rounds.js" */
/** @import { PocketView } from "./parties.js" */

const PARTIES_FOR_NAMES = 100;
const MOST_RECENT = 30;
const SECOND_MS = 1000;

/** @param {PocketView} view */
const seatedAt = ({ facts }) => peopleIn(facts).flat();

/**
 * Start needs no names, so it is easily tapped and then left.
 * @param {View} view
 */
const isFalseStart = ({ facts, inPlay, rounds }) =>
  inPlay && isNameless(facts) && !rounds.length && !facts.start;

/** @returns {Rules[]} */
const replacedRules = () => noteOf("rules").replaced ?? [];

/** @param {Rules} rules Their party is losing them, and it may be the only one that has them. */
function keepIfNamed(rules) {
  const others = replacedRules().filter(({ name }) => name !== rules.name);
  if (rules.name) note("rules", { replaced: [rules, ...others].slice(0, MOST_NAMED_RULES) });
}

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
    const [wereSeated, seated] = [previous, cancelled].map(seatedAt);
    put({
      ...previous.kept,
      queue: handedBack(queueOfView(previous), wereSeated, seated, queueOfView(cancelled)),
    });
  }
  // With numbers from paper, or a round or an end from another tab, it can still be restored.
  if (kept && (kept.party.start || kept.roundIds.length || cancelled?.tally.over))
    put({ ...kept, deleted: true });
  else if (kept) erase([kept]);
  if (cancelled) keepIfNamed(cancelled.facts.rules);
};
keeper.seated = () =>
  viewsOf(liveKept().slice(0, PARTIES_FOR_NAMES))
    .flatMap((view) => [...seatedAt(view), ...queueOfView(view).waiting])
    .map((name) => ({ id: null, name }));

keeper.recent = () => viewsOf(liveKept().slice(0, MOST_RECENT));
keeper.lastPlayed = ({ id }) => viewOf(id)?.kept.changed ?? 0;
keeper.usualRules = () => keeper.recent()[0]?.facts.rules ?? opening.rules;
keeper.playedRules = () => [
  ...[...liveKept(), ...deletedKept()].flatMap(({ party }) => party.rules ?? []),
  ...replacedRules(),
];
keeper.today = () => localDay(Date.now());
keeper.tonight = () => eveningAt(Date.now());
keeper.canScore = () => true;
keeper.remark = () => null;

keeper.standingOf = ({ id, facts }) => ({
  next: nextOf(id),
  reopened: viewOf(facts.follows)?.inPlay && facts.follows,
});

keeper.startParty = (after, setup) => {
  // Another tab may have given the table its next party. If this is not the same one, it stands by itself.
  forgetCached();
  const next = viewOf(after && nextOf(after));
  const asText = (/** @type {Setup} */ each) => JSON.stringify([storedSides(each), each.rules]);
  if (next?.inPlay && asText(next.facts) === asText(setup)) return next.id;
  if (!after) for (const view of keeper.recent().filter(isFalseStart)) keeper.cancelParty(view);
  const named = viewOf(after);
  // A clock that was put back must not turn the evening's order round.
  const started = new Date(Math.max(Date.now(), named ? named.began.getTime() + SECOND_MS : 0));
  const [evening, players] = [eveningAt(started.getTime()), peopleIn(setup).flat()];
  const goesOn = named?.evening === evening;
  const { day, ...paper } = setup.paper ?? {};
  const isTyped = Boolean(setup.paper && !paper.start);
  const inferred = goesOn || isTyped ? undefined : lastAtTableOf(players, evening);
  const previous = goesOn && !next ? named : inferred;
  const party = {
    id: newId(),
    started: day ?? storedTime(started),
    follows: previous?.id,
    rules: setup.rules,
    sides: storedSides(setup),
    rounds: [],
  };
  const queue = previous?.kept.queue && passedOn(queueOfView(previous), seatedAt(previous), players);
  if (!putIfReadable(withFacts({ party, roundIds: [], changed: Date.now(), queue }, paper))) return null;
  askToKeepStorage();
  return party.id;
};

/**
 * The latest ended party at their table that nothing has followed, as in party/queries/same_party.py.
 * @param {string[]} players
 * @param {string} evening
 */
function lastAtTableOf(players, evening) {
  const atTable = (/** @type {PocketView} */ view) => [...seatedAt(view), ...queueOfView(view).waiting];
  return viewsIn(evening)
    .filter((view) => view.isTimed && !view.inPlay && !nextOf(view.id))
    .filter((view) => isSameTable(players.map(nameKey), atTable(view).map(nameKey)))
    .pop();
}

/**
 * @param {PocketView} view
 * @param {NonNullable<Correction["round"]>} round
 */
function withRound({ kept, facts }, { id, played, precedes }) {
  const [rounds, roundIds] = [[...(kept.party.rounds ?? [])], [...kept.roundIds]];
  const [place = rounds.length] = [id, precedes ?? ""]
    .map((each) => roundIds.indexOf(each))
    .filter((found) => found >= 0);
  const replaced = Number(roundIds[place] === id);
  const stored = played ? [storedRound(played, peopleIn(facts), replaced ? rounds[place] : undefined)] : [];
  rounds.splice(place, replaced, ...stored);
  roundIds.splice(place, replaced, ...stored.map(() => id));
  return { ...withFacts(kept, { rounds }), roundIds };
}

/**
 * A stored round names who went out, so each is written again.
 * @param {PocketView} view
 * @param {Correction} correction
 */
function withSetup({ kept, facts, rounds }, { setup, rewritten = [] }) {
  const { rules, seats } = { ...facts, ...setup };
  const stored = rounds.map((row, index) => {
    const { played } = rewritten.find(({ id }) => id === row.id) ?? row;
    return storedRound(played, peopleIn({ seats }), kept.party.rounds[index]);
  });
  return withFacts(kept, { sides: storedSides({ rules, seats }), rules, rounds: stored });
}

keeper.correct = (id, correction) =>
  change(id, (view) => {
    const { round, setup, paper: { day, ...paper } = {} } = correction;
    if (setup?.rules) keepIfNamed(view.facts.rules);
    const facts = Object.entries(paper).map(([key, value]) => [key, value ?? undefined]);
    const kept = round ? withRound(view, round) : setup ? withSetup(view, correction) : view.kept;
    return withFacts(kept, { ...Object.fromEntries(facts), started: day ?? kept.party.started });
  });

keeper.eraseRound = ({ id }, row) => change(id, (view) => withRound(view, { id: row.id, played: null }));

keeper.saveRound = (task, fields) => {
  const view = viewOfKept(freshKept(task.view.id));
  if (!view) return;
  const played = readRound(fields, view.table);
  const { roundIds } = view.kept;
  // If the round before has been deleted meanwhile, the place is at the end.
  const there = view.rounds[task.after ? roundIds.indexOf(task.after) + 1 || roundIds.length : 0];
  const isFromAnotherTab = there && !task.corrects && !task.view.rounds.some(({ id }) => id === there.id);
  if (!view.tally.records && !task.corrects && !task.isInsertion) {
    toast(_("This party is over, so the round was not added."));
  } else if (isFromAnotherTab && scoreAlike(view.facts.rules, view.table, there.played, played)) {
    toast(_("That round had been entered already."));
  } else if (!task.corrects && view.rounds.length >= MOST_ROUNDS) {
    toast(tooManyRounds());
  } else if (task.corrects || task.isInsertion) {
    correctByEntry(task, fields);
  } else {
    change(view.id, (now) => withRound(now, { id: newRoundId(), played }));
    if (there) toast(_("Another tab has entered a round too. Both are on the sheet."));
  }
};
