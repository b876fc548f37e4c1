// A party that the pocket and a copy both have, and that differs: shows both, and offers the file's.

import { ask } from "../../party/panels/open-question.js";
import { outcome } from "../../party/panels/question.js";
import { newId } from "../../storage.js";
import { rulesCard } from "../../wording/card.js";
import { _, format } from "../../wording/catalog.js";
import { describeRound, sideLabel, titleOf } from "../../wording/rounds.js";
import { change } from "../corrections.js";
import { viewOf, withFacts } from "../parties.js";
import { put } from "../party-storage.js";
import { stateOf } from "../screens/deleted.js";

/** @import { PocketView } from "../parties.js" */
/** @import { Versions } from "./adding.js" */

const MOST_LINES = 4;

/**
 * All that was entered for a party, in words, by subject.
 * @param {PocketView} view
 * @param {string[][]} names The same for both versions, so that a new name does not mark every round.
 * @returns {Map<string, string>}
 */
function linesOf(view, names) {
  const { facts, table, rounds, kept } = view;
  const { start, rules, goat = null } = facts;
  const fromPaper =
    start && `${start.written.join(" : ")} (${start.remembered.join(" : ")}) +${start.carried}`;
  /** @type {(readonly [string, string])[]} */
  const card = rulesCard(rules, table).map(([heading, sentences]) => [heading, sentences.join(" ")]);
  return new Map([
    [_("Party"), kept.deleted || facts.abandoned ? stateOf(view) : ""],
    [_("Players"), titleOf(facts)],
    [_("Date"), facts.when],
    [_("From paper"), fromPaper ?? ""],
    [_("Fixed result"), facts.result?.join(" : ") ?? ""],
    [_("Finished early"), facts.finished ? _("yes") : ""],
    [_("Goat with no records"), goat === null ? "" : sideLabel(names[goat])],
    [_("Note"), facts.note],
    [_("Other agreements"), rules.agreed],
    ...card,
    ...rounds.map(
      ({ played }, index) =>
        /** @type {const} */ ([format(_("Round %d"), index + 1), describeRound(played, names)]),
    ),
  ]);
}

/**
 * @param {PocketView} here
 * @param {PocketView} inFile
 */
export function unlikeLines(here, inFile) {
  if (!here.isDeleted && JSON.stringify(here.kept.party) === JSON.stringify(inFile.kept.party)) return [];
  const isSameTable = JSON.stringify(here.table) === JSON.stringify(inFile.table);
  const [ours, files] = [linesOf(here, here.names), linesOf(inFile, isSameTable ? here.names : inFile.names)];
  return [...new Set([...ours.keys(), ...files.keys()])]
    .map((subject) => ({ subject, here: ours.get(subject), inFile: files.get(subject) }))
    .filter((line) => line.here !== line.inFile);
}

/** @param {ReturnType<typeof unlikeLines>} lines */
const isLossy = (lines) => lines.some(({ here, subject }) => here && subject !== _("Party"));

/**
 * Whatever the file's version lacks is not lost: the pocket's stays among the deleted parties.
 * @param {Versions} versions
 */
function takeTheFiles({ id, inFile }) {
  change(id, (here) => {
    const { party, origin } = here.kept;
    if (isLossy(unlikeLines(here, inFile)))
      put({ ...withFacts(here.kept, { id: newId(), follows: undefined }), origin: "", deleted: true });
    return { ...withFacts(inFile.kept, { id, follows: party.follows }), origin };
  });
}

/**
 * The column is narrow, so a round's ending and each of its hands get a line.
 * @param {string} subject
 * @param {string | undefined} text
 */
const inColumn = (subject, text) =>
  `${subject.replace(/ /g, "\xa0")}\n${text?.replace(/ · |; /g, "\n") || "—"}`;

/**
 * @param {ReturnType<typeof unlikeLines>} lines
 * @param {number} extraRounds How many more the file has.
 */
function explain(lines, extraRounds) {
  // Each extra round is a line, so then nothing else differs.
  if (lines.length === extraRounds) return [_("The file has the same rounds, and more after them.")];
  return [
    ...(lines.length === -extraRounds ? [_("The file is older: it lacks the latest rounds.")] : []),
    ...(lines.length > MOST_LINES ? [format(_("Differences: %d. Here are the first."), lines.length)] : []),
  ];
}

/**
 * @param {Versions[]} waiting Each that is answered leaves the list.
 * @param {(count: number) => void} onTaken
 */
export function askOfVersions(waiting, onTaken) {
  const here = waiting.length && viewOf(waiting[0].id);
  if (!here) return;
  const { inFile } = waiting[0];
  const lines = unlikeLines(here, inFile);
  /** @type {(count: number, isTaken: boolean) => () => void} */
  const decide = (count, isTaken) => () => {
    for (const versions of waiting.splice(0, count)) if (isTaken) takeTheFiles(versions);
    onTaken(isTaken ? count : 0);
    askOfVersions(waiting, onTaken);
  };
  const all = waiting.length;
  const forAll = [
    { title: format(_("Keep this phone’s in all %d"), all), act: decide(all, false) },
    { title: format(_("Take the file’s in all %d"), all), act: decide(all, true) },
  ];
  ask({
    title: _("Which version is right?"),
    lines: [
      `${titleOf(here.facts)} · ${here.facts.when}`,
      ...explain(lines, inFile.rounds.length - here.rounds.length),
    ],
    heads: { theirs: _("This phone"), mine: _("In the file") },
    lineUp: lines.slice(0, MOST_LINES).map((line) => ({
      theirs: inColumn(line.subject, line.here),
      mine: inColumn(line.subject, line.inFile),
      is_equal: false,
    })),
    answers: [
      { title: _("Keep this phone’s"), ...outcome(here, here.tally), act: decide(1, false) },
      {
        title: _("Take the file’s"),
        ...outcome(inFile, inFile.tally),
        effects: isLossy(lines) ? [_("This phone’s goes to the deleted parties.")] : [],
        act: decide(1, true),
      },
      ...(all > 1 ? forAll : []),
    ],
  });
}
