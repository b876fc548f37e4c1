// The one way to resolve a conflict: line the two lists up, and work out what each choice gives. It is pure.

import { hasNamedGoat, tallyOf } from "../party/rows.js";
import { scoreAlike } from "../rules/step.js";

/** @import { Tally } from "../rules/replay.js" */
/** @import { Difference, OwnRow, Row, View } from "./view.js" */

/**
 * @typedef {object} Stretch One round that both have, or all that lies between two such.
 * @property {Row[]} theirs
 * @property {OwnRow[]} mine
 * @property {boolean} isEqual
 */

/**
 * @typedef {object} Choice
 * @property {keyof typeof WAYS} name
 * @property {Row[]} rounds The whole sheet that it gives.
 * @property {Tally} tally
 * @property {Row[]} erased The sheet's rounds that go.
 * @property {OwnRow[]} added
 * @property {OwnRow[]} discarded
 * @property {OwnRow[]} moved Rounds past the goat, which go to the next party.
 * @property {Record<string, string>} twins
 */

// What each choice takes from a stretch that differs. Of two that give the same sheet, the first is offered.
const WAYS = {
  sheet: (/** @type {Stretch} */ { theirs }) => theirs,
  mine: (/** @type {Stretch} */ { mine }) => mine,
  both: (/** @type {Stretch} */ { theirs, mine }) => [...theirs, ...mine],
  sheetFirst: (/** @type {Stretch} */ { theirs, mine }) => [...theirs, ...mine.slice(theirs.length)],
  mineFirst: (/** @type {Stretch} */ { theirs, mine }) => [...mine, ...theirs.slice(mine.length)],
};

/**
 * Matches as many equal rounds as can be matched in order.
 * @param {View} view
 * @param {Difference} difference
 */
export function lineUp({ facts, table }, { theirs, mine }) {
  /** @type {(row: number, column: number) => boolean} */
  const areAlike = (row, column) => scoreAlike(facts.rules, table, theirs[row].played, mine[column].played);
  // How many can still be matched, from each pair of places on.
  const matches = [...theirs, null].map(() => Array(mine.length + 1).fill(0));
  for (let row = theirs.length - 1; row >= 0; row--) {
    for (let column = mine.length - 1; column >= 0; column--) {
      matches[row][column] = areAlike(row, column)
        ? matches[row + 1][column + 1] + 1
        : Math.max(matches[row + 1][column], matches[row][column + 1]);
    }
  }

  /** @type {Stretch[]} */
  const stretches = [];
  let [row, column] = [0, 0];
  while (row < theirs.length || column < mine.length) {
    const haveBoth = row < theirs.length && column < mine.length;
    if (haveBoth && areAlike(row, column)) {
      stretches.push({ theirs: [theirs[row++]], mine: [mine[column++]], isEqual: true });
      continue;
    }
    if (stretches[stretches.length - 1]?.isEqual !== false)
      stretches.push({ theirs: [], mine: [], isEqual: false });
    const open = stretches[stretches.length - 1];
    const skipsTheirs = haveBoth ? matches[row + 1][column] >= matches[row][column + 1] : row < theirs.length;
    if (skipsTheirs) open.theirs.push(theirs[row++]);
    else open.mine.push(mine[column++]);
  }
  return stretches;
}

/**
 * The choices that this phone may make, each giving another sheet. The first leaves the sheet as it is.
 * @param {View} view
 * @param {Difference} difference
 * @returns {Choice[]}
 */
export function choicesFor(view, difference) {
  const stretches = lineUp(view, difference);
  const names = /** @type {Choice["name"][]} */ (Object.keys(WAYS));
  const all = names.map((name) => choiceOf(name, view, difference, stretches));
  const outcomes = all.map(({ rounds, moved }) => [rounds, moved].map(idsOf).join("|"));
  const mayChange = !view.isDeleted && (view.facts.canCorrect || !view.facts.settled);
  return all.filter(
    (choice, index) => outcomes.indexOf(outcomes[index]) === index && (mayChange || !changesSheet(choice)),
  );
}

/** @param {Choice} choice */
export const changesSheet = ({ erased, added }) => erased.length + added.length > 0;

/** @param {Row[]} rows */
export const idsOf = (rows) => rows.map(({ id }) => id);

/**
 * @param {Choice["name"]} name
 * @param {View} view
 * @param {Difference} difference
 * @param {Stretch[]} stretches
 * @returns {Choice}
 */
function choiceOf(name, { facts }, { before, theirs, mine }, stretches) {
  const taken = stretches.flatMap((stretch) => (stretch.isEqual ? stretch.theirs : WAYS[name](stretch)));
  const wanted = [...before, ...taken];
  // A party that was stopped by hand takes nothing after its last round.
  const isStopped =
    facts.deleted || facts.abandoned || facts.finished || facts.result !== null || hasNamedGoat(facts);
  const lastOnSheet = wanted.map((row) => mine.some((own) => own === row)).lastIndexOf(false);
  const counted = Math.min(tallyOf(facts, wanted).steps.length, isStopped ? lastOnSheet + 1 : Infinity);
  const moved = mine.filter((row) => wanted.indexOf(row) >= counted);
  const rounds = wanted.filter((row) => !moved.some((own) => own === row));
  const equal = stretches.filter(({ isEqual }) => isEqual);
  const twins = Object.fromEntries(equal.map((stretch) => [stretch.mine[0].id, stretch.theirs[0].id]));
  return {
    name,
    rounds,
    tally: tallyOf(facts, rounds),
    erased: theirs.filter((row) => !rounds.includes(row)),
    added: mine.filter((row) => rounds.includes(row)),
    discarded: mine.filter((row) => !wanted.includes(row) && !twins[row.id]),
    moved,
    twins,
  };
}
