// What a round would write, before it is saved. The twin of `preview_of` in scoring/party/views/entry.py.

import { hasEnded, scoreAfter } from "../rules/replay.js";
import { notesOn } from "../rules/rounds.js";
import { scoreRound } from "../rules/step.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { explainColumn, explainNote, ownerOfColumn, remarkOn, sideLabel } from "../wording/rounds.js";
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
  step.played.hands.map((held, side) => {
    const owner = ownerOfColumn(step, side, facts.rules);
    const { fate, worth, points, burnt, wiped } = step.workings[owner];
    const isIdle = fate === "won" && !(burnt || wiped);
    const shownFate = fate === "won" && owner !== side ? "lost" : fate;
    return {
      label: sideLabel(names[side]),
      fate: wiped ? "wiped" : shownFate,
      points: fate === "carried" ? worth : wiped || points,
      record: step.after.written[owner],
      working: explainColumn(step, side, facts.rules, table),
      tiles: held.flatMap(({ tiles }) => tiles),
      goes_without_saying: isIdle && !held.length,
      is_previewed: !isIdle,
    };
  });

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
  if (hasEnded(facts.rules, tally.start, tally.steps.slice(0, before))) {
    return { notes, remark: _("Not counted: the party was already over.") };
  }
  const step = scoreRound(facts.rules, table, scoreAfter(tally, before), played);
  const cells = cellsOf(view, step).filter((cell) => cell.is_previewed);
  return { cells, notes, remark: remarkOn(step, facts.rules) };
}
