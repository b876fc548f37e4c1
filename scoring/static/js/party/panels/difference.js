// The question when this phone's unsent rounds and the sheet have parted ways.

import { resolveConflict, resumeFirst, setApart } from "../../outbox/conflicts.js";
import { changesSheet, choicesFor, lineUp } from "../../outbox/line-up.js";
import { nextOf } from "../../outbox/view.js";
import { _, format } from "../../wording/catalog.js";
import { briefly, pipsText } from "../../wording/rounds.js";
import { outbox } from "../outbox-keeper.js";
import { hasNamedGoat, tallyOf } from "../rows.js";
import { show, shownView } from "../table.js";
import { outcome, question } from "./question.js";

/** @import { Choice } from "../../outbox/line-up.js" */
/** @import { Difference, Row, View } from "../../outbox/view.js" */

/**
 * @param {View} view
 * @param {Difference} difference
 */
export function askOfDifference(view, difference) {
  const sheet = [...difference.before, ...difference.theirs];
  const wasOver = tallyOf(view.facts, sheet).over;
  const reopening = [_("This reopens the party")];
  if (nextOf(outbox.ledger, view)) reopening.push(_("The next party has already started"));
  const answers = choicesFor(view, difference).map((choice) => ({
    title: titleOf(choice, view, difference),
    ...(view.isDeleted ? {} : outcome(view, choice.tally)),
    effects: [...effectsOf(choice, sheet), ...(wasOver && !choice.tally.over ? reopening : [])],
    act() {
      const next = resolveConflict(outbox, view, difference, choice);
      if (next && shownView()?.id === view.id) show(next);
    },
  }));
  return question(view, difference.mine[0].item, {
    title: _("Which is right?"),
    lines: causesOf(view, difference),
    lineUp: difference.theirs.length ? rowsOf(view, difference, sheet) : [],
    answers: [...playingOn(view, difference, sheet), ...answers, ...apart(view, difference)],
  });
}

/**
 * The answer where this phone's start was taken for a party that the table had left unfinished on the server.
 * @param {View} view
 * @param {Difference} difference
 */
function apart(view, difference) {
  const { before, theirs } = difference;
  const isFromTheStart = !before.length && theirs.length > 0 && !lineUp(view, difference)[0].isEqual;
  const wasJoined = Object.values(outbox.known.aliases).includes(view.id);
  if (view.isDeleted || !(isFromTheStart && wasJoined)) return [];
  function act() {
    const party = setApart(outbox, view, difference);
    if (shownView()?.id === view.id) show(party);
  }
  return [{ title: _("Keep both parties"), effects: [_("Mine becomes a party of its own.")], act }];
}

/**
 * The answer for a party that another phone stopped by hand while it was still being played here.
 * @param {View} view
 * @param {Difference} difference
 * @param {Row[]} sheet
 */
function playingOn(view, { theirs, mine, isInStep }, sheet) {
  const { facts } = view;
  const isStopped = facts.abandoned || hasNamedGoat(facts) || tallyOf(facts, sheet).isEarly;
  if (!isStopped || view.isDeleted || !facts.canCorrect) return [];
  const resumed = tallyOf({ ...facts, abandoned: false, finished: false, goat: null }, view.rounds);
  const adds = format(_("Adds: %s"), mine.map(({ played }) => pipsText(played)).join("; "));
  const leavesNoConflict = isInStep && !theirs.length;
  return [
    {
      title: leavesNoConflict ? _("The party went on: count mine") : _("Resume the party"),
      ...(leavesNoConflict ? { ...outcome(view, resumed), effects: [adds] } : {}),
      act: () => resumeFirst(outbox, view),
    },
  ];
}

/**
 * @param {View} view
 * @param {Difference} difference
 */
function causesOf({ facts, names, isDeleted }, { theirs, mine, isInStep }) {
  const causes = [];
  if (isDeleted) causes.push(_("This party is deleted"));
  else if (!isInStep) causes.push(_("The round before yours has been deleted."));
  else if (!theirs.length && (facts.finished || facts.abandoned || hasNamedGoat(facts)))
    causes.push(_("Another phone ended the party early, without these rounds."));
  else if (!theirs.length) causes.push(_("The party was over before these rounds."));
  else causes.push(_("Another phone has entered it otherwise."));
  if (facts.settled && !facts.canCorrect) {
    causes.push(_("This party ended over a day ago. Only the owner can correct it now."));
  }
  return theirs.length ? causes : [...causes, ...mine.map(({ played }) => briefly(played, names))];
}

/**
 * @param {View} view
 * @param {Difference} difference
 * @param {Row[]} sheet
 */
function rowsOf(view, difference, sheet) {
  const text = (/** @type {Row} */ row) => briefly(row.played, view.names);
  return lineUp(view, difference).flatMap(({ theirs, mine, isEqual }) =>
    (theirs.length > mine.length ? theirs : mine).map((_row, index) => ({
      theirs: theirs[index] ? `${sheet.indexOf(theirs[index]) + 1}. ${text(theirs[index])}` : "—",
      mine: mine[index] ? text(mine[index]) : "—",
      is_equal: isEqual,
    })),
  );
}

/**
 * @param {Choice} choice
 * @param {View} view
 * @param {Difference} difference
 */
function titleOf(choice, { isDeleted }, { theirs }) {
  if (choice.name === "sheet" && (isDeleted || !theirs.length)) return _("Discard mine");
  if (choice.name !== "sheet" && !changesSheet(choice) && !choice.discarded.length) {
    return isDeleted ? _("Start it again with my rounds") : _("Mine are of the next party");
  }
  return {
    sheet: _("The sheet is right"),
    mine: _("Mine is right"),
    both: _("Count them all"),
    sheetFirst: _("The sheet’s, then the rest of mine"),
    mineFirst: _("Mine, then the rest of the sheet"),
  }[choice.name];
}

/**
 * @param {Choice} choice
 * @param {Row[]} sheet
 */
function effectsOf({ erased, added, discarded, moved }, sheet) {
  const pips = (/** @type {Row} */ row) => pipsText(row.played);
  const numbered = (/** @type {Row} */ row) =>
    format(_("round %(number)d (%(pips)s)"), { number: sheet.indexOf(row) + 1, pips: pips(row) });
  /** @type {[string, string[]][]} */
  const effects = [
    [_("Erases from the sheet: %s"), erased.map(numbered)],
    [_("Adds: %s"), added.map(pips)],
    [_("Discards mine: %s"), discarded.map(pips)],
    [_("To the next party: %s"), moved.map(pips)],
  ];
  return effects
    .filter(([, rounds]) => rounds.length)
    .map(([text, rounds]) => format(text, rounds.join("; ")));
}
