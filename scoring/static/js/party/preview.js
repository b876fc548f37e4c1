// What a round would write, before it is saved. The twin of `preview_of` in scoring/party/views/entry.py.

import { reachedLimit, scoreAfter } from "../rules/replay.js";
import { notesOn } from "../rules/rounds.js";
import { scoreRound } from "../rules/step.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { explainNote, explainWorking, sideLabel } from "../wording/rounds.js";
import { BadEntry, orBadEntry, readChecked } from "./fields.js";

/** @import { View } from "../outbox/view.js" */
/** @import { Step } from "../rules/step.js" */
/** @import { Fields } from "./fields.js" */

/**
 * What a round did to each side.
 * @param {View} view
 * @param {Step} step
 */
export const cellsOf = ({ facts, names, table }, step) =>
  step.workings.map(({ fate, worth, points, burnt }, side) => ({
    label: sideLabel(names[side]),
    fate,
    points: fate === "carried" ? worth : points,
    record: step.after.written[side],
    working: explainWorking(step, side, facts.rules, table),
    tiles: step.played.hands[side].flatMap(({ tiles }) => tiles),
    goes_without_saying: side === step.played.out && !(burnt || step.played.hands[side].length),
  }));

/**
 * The round in these fields, or why the rules refuse it.
 * @param {View} view
 * @param {Fields} fields
 */
export const readIn = ({ facts, table }, fields) => orBadEntry(() => readChecked(fields, table, facts.rules));

/**
 * @param {View} view
 * @param {Fields} fields
 * @param {number} before How many rounds stand before this one.
 * @param {string} [news] What has happened on another phone meanwhile.
 */
export function previewOf(view, fields, before, news) {
  const context = contextOf(view, fields, before);
  return fill("party/_preview.html", news ? { ...context, notes: [news, ...(context.notes ?? [])] } : context)
    .html;
}

/**
 * @param {View} view
 * @param {Fields} fields
 * @param {number} before
 */
function contextOf(view, fields, before) {
  const { facts, tally, table, names } = view;
  if (Object.values(fields).some((typed) => /^\s*$|\+\s*$/.test(typed))) return {};
  const played = readIn(view, fields);
  if (played instanceof BadEntry) return { problem: played.message };
  const notes = notesOn(played, table).map((note) => explainNote(note, names));
  if (before > tally.steps.length || reachedLimit(facts.rules, scoreAfter(tally, before))) {
    return { notes, remark: _("Not counted: the party was already over.") };
  }
  const step = scoreRound(facts.rules, table, scoreAfter(tally, before), played);
  const cells = cellsOf(view, step).filter(({ fate }, side) => fate !== "won" || step.workings[side].burnt);
  return {
    cells,
    notes,
    remark: reachedLimit(facts.rules, step.after) ? _("This round ends the party.") : "",
  };
}
