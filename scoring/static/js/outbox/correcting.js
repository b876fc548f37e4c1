// A correction as a change to the outbox.

import { fieldsOf } from "../party/fields.js";
import { correctedTally } from "../party/rows.js";
import { newId } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { describeRound, titleOf } from "../wording/rounds.js";
import { rulesName } from "../wording/settings.js";
import { action, correctRound, eraseRound, isBuiltOn, mayHaveArrived, paperInWords } from "./actions.js";
import { asStored, viewOf } from "./view.js";

/** @import { Correction } from "../party/corrections.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { CorrectItem } from "./types.js" */
/** @import { View } from "./view.js" */

/**
 * Returns a function that takes it back.
 * @param {Outbox} outbox
 * @param {View} view
 * @param {Correction} correction
 * @param {string} said
 */
export function correctParty(outbox, view, correction, said) {
  const row = view.rounds.find(({ id }) => id === correction.round?.id);
  if (row?.item && (view.trouble || row.item.refused || canGoInPlace(outbox, view, correction))) {
    const played = correction.round?.played;
    if (!played) return eraseRound(outbox, view, row);
    const id = correctRound(outbox, view, row, fieldsOf(played, view.facts.rules));
    return () => {
      const now = viewOf(outbox.ledger, view.id);
      const rewritten = now?.rounds.some((each) => each.id === id);
      if (now && rewritten) correctParty(outbox, now, { round: { id, played: row.played } }, said);
    };
  }
  const item = itemOf(view, correction, said);
  outbox.change((items) => [...items, item]);
  const written = correctedTally(view, correction).records ?? [];
  return () =>
    outbox.change((items) =>
      mayHaveArrived(items, item)
        ? [...items, { ...reversed(item, format(_("Take back: %s"), item.text)), written }]
        : items.filter(({ id }) => id !== item.id),
    );
}

/**
 * A round that has not been sent is simply rewritten, if the rounds after it would arrive just as they are.
 * @param {Outbox} outbox
 * @param {View} view
 * @param {Correction} correction
 */
function canGoInPlace(outbox, view, correction) {
  const left = view.rounds.length - (correction.round?.played ? 0 : 1);
  const areAllCounted = correctedTally(view, correction).steps.length === left;
  return areAllCounted && !correction.paper && !isBuiltOn(outbox.ledger, view);
}

/**
 * @param {View} view
 * @param {Correction} correction
 * @param {string} said
 * @returns {CorrectItem}
 */
function itemOf({ id, facts, rounds, names, tally }, { round, paper, setup = {}, rewritten }, said) {
  const row = rounds.find((each) => each.id === round?.id);
  const { start, result, goat = null } = facts;
  const played = round?.played ?? row?.played;
  const details = [
    ...(played ? [describeRound(played, names)] : []),
    ...(paper ? paperInWords(paper, facts) : []),
    ...(setup.seats ? [titleOf({ seats: setup.seats })] : []),
    ...(setup.rules ? [rulesName(setup.rules)] : []),
  ];
  return {
    ...action(id, facts, [...(round || !details.length ? [said] : []), ...details].join(" ")),
    kind: "correct",
    before: {
      round: round && (row ? asStored(row) : { id: round.id }),
      paper: paper && { start, result, goat },
      rules: setup.rules && facts.rules,
      seats: setup.seats && facts.seats,
      rewritten:
        rewritten && rounds.filter(({ id }) => rewritten.some((each) => each.id === id)).map(asStored),
    },
    after: {
      round: round && (round.played ? asStored({ id: round.id, played: round.played }) : { id: round.id }),
      paper: paper && { start, result, goat, ...paper },
      ...setup,
      rewritten: rewritten?.map(asStored),
    },
    precedes: round?.precedes,
    written: tally.records ?? [],
  };
}

/**
 * @param {CorrectItem} item
 * @param {string} text
 * @returns {CorrectItem}
 */
export function reversed({ party, title, before, after, written }, text) {
  return {
    kind: "correct",
    id: newId(),
    party,
    at: Date.now(),
    title,
    text,
    before: after,
    after: before,
    written,
  };
}
