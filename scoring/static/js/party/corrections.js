// Corrects a party, whoever keeps it. A correction can be taken back, and asks first if it would change the goat.

import { toast } from "../app.js";
import { isOpen } from "../rules/replay.js";
import { newId } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { namesIn } from "../wording/rounds.js";
import { BUTTON_HANDLERS } from "./buttons.js";
import { begin } from "./entering.js";
import { readRound } from "./fields.js";
import { ask } from "./panels/open-question.js";
import { outcome } from "./panels/question.js";
import { correctedTally, hasNamedGoat } from "./rows.js";
import { keeper } from "./table.js";

/** @import { Paper, Setup } from "../outbox/types.js" */
/** @import { View } from "../outbox/view.js" */
/** @import { Tally } from "../rules/replay.js" */
/** @import { Round } from "../rules/rounds.js" */
/** @import { Task } from "./entering.js" */
/** @import { Fields } from "./fields.js" */

/**
 * @typedef {object} Correction
 * @property {{id: string, played: Round | null, precedes?: string}} [round] With none played it is taken off
 *   the sheet. One that is not on the sheet goes before the round that it `precedes`, or else to the end.
 * @property {Paper} [paper] Only what changes.
 * @property {Partial<Setup>} [setup] Only what changes.
 * @property {{id: string, played: Round}[]} [rewritten] The rounds that must change with the setup.
 */

/**
 * @param {string} said
 * @param {(() => void) | undefined} takeBack None if it was not done.
 */
export const sayDone = (said, takeBack) => takeBack && toast(said, _("Take back"), takeBack);

/**
 * @param {string} id
 * @param {Correction} correction
 * @param {string} said
 * @param {boolean} showsTotals It asks whenever the totals would change.
 */
export function correct(id, correction, said, showsTotals = false) {
  const view = keeper.viewOf(id);
  if (!view) return;
  /** @param {Paper} [kept] */
  function apply(kept) {
    const whole = kept ? { ...correction, paper: { ...correction.paper, ...kept } } : correction;
    sayDone(said, keeper.correct(id, whole, said));
  }
  // Naming the goat is its own answer, and rounds that are in trouble are not counted yet.
  if (Number.isInteger(correction.paper?.goat) || view.trouble) return apply();
  const after = {
    names: namesIn({ ...view.facts, ...correction.setup }),
    tally: correctedTally(view, correction),
  };
  return askIfGoatChanges(view, after, apply, { showsTotals, canKeep: !correction.paper?.result });
}

/**
 * @param {View} before
 * @param {{names: string[][], tally: Tally}} after
 * @param {(kept?: Paper) => void} apply It may be given a result to keep.
 * @param {{showsTotals: boolean, canKeep: boolean}} how
 */
function askIfGoatChanges(before, after, apply, { showsTotals, canKeep }) {
  const [was, now] = [before.tally, after.tally];
  const changesGoat = String(was.goats) !== String(now.goats);
  if (!changesGoat && !(showsTotals && String(was.shown) !== String(now.shown))) {
    apply();
    return;
  }
  const asPlayed = outcome(before, was);
  const keep = {
    title: _("Apply, but keep the result as played"),
    ...asPlayed,
    act: () => apply(was.records ? { result: was.records } : { goat: was.goats[0] }),
  };
  const isOvertaken = was.over && isOpen(before.facts, now) && keeper.standingOf(before).next;
  ask({
    title: changesGoat ? titleOf(was, now) : _("Before and after"),
    lines: isOvertaken ? [_("The next party has already started")] : [],
    answers: [
      { title: _("Apply"), ...outcome(after, now), act: () => apply() },
      ...(canKeep && was.over && !was.isEarly && !before.facts.result && !hasNamedGoat(before.facts)
        ? [keep]
        : []),
      { title: _("Change nothing"), ...asPlayed, act: () => {} },
    ],
  });
}

/**
 * @param {Tally} was
 * @param {Tally} now
 */
function titleOf(was, now) {
  if (!now.over) return now.isEarly ? _("The records are level: no goat") : _("This reopens the party");
  return was.over ? _("This changes the goat") : _("This ends the party");
}

/**
 * For an entry that corrects a round or inserts one.
 * @param {Task} task
 * @param {Fields} fields
 */
export function correctByEntry({ view, after, corrects }, fields) {
  const played = readRound(fields, view.table);
  const placeOf = (/** @type {string | null} */ id) => view.rounds.findIndex((row) => row.id === id);
  const number = placeOf(corrects?.id ?? after) + 1;
  const round = { id: corrects?.id ?? newId(), played, precedes: view.rounds[number]?.id };
  // A refused round is worth another try even as it is.
  const isUnchanged = JSON.stringify(corrects?.fields) === JSON.stringify(fields) && !corrects?.item?.refused;
  if (!corrects) correct(view.id, { round }, format(_("Round %d inserted."), number + 1));
  else if (!isUnchanged) correct(view.id, { round }, format(_("Round %d corrected."), number));
}

BUTTON_HANDLERS.erase = ({ id, rounds }, row) =>
  row &&
  correct(
    id,
    { round: { id: row.id, played: null } },
    format(_("Round %d deleted."), rounds.indexOf(row) + 1),
  );

BUTTON_HANDLERS.insert = (view, row) => {
  if (!row?.fields) return;
  const after = view.rounds[view.rounds.indexOf(row) - 1]?.id ?? null;
  begin({ view, after, isInsertion: true }, { ending: row.fields.ending });
};
