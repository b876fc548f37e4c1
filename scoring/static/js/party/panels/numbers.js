// Asks for what paper says of a party: the numbers before the phone took over, its records, or only its goat.

import { toast } from "../../app.js";
import { strip } from "../../rules/hands.js";
import { remembers } from "../../rules/paper.js";
import { asShown } from "../../rules/settings.js";
import { scoreAsShown } from "../../rules/step.js";
import { _, format } from "../../wording/catalog.js";
import { notesOnResult, notesOnStart } from "../../wording/paper.js";
import { sideLabel } from "../../wording/rounds.js";
import { byId, steady } from "../table.js";
import { ask } from "./open-question.js";
import { RECORD } from "./setup-form.js";

/** @import { Rules } from "../../rules/rounds.js" */
/** @import { Score } from "../../rules/step.js" */
/** @import { Answer } from "./question.js" */
/** @typedef {{rules: Rules, names: string[][]}} Party */

/**
 * @param {Party} party
 * @param {Score} start Shown at first.
 * @param {(start: Score) => void} save
 */
export function askForStart({ rules, names }, start, save) {
  const { written, remembered, carried } = scoreAsShown(rules, start);
  const asksRemembered = remembers(rules) || remembered.some(Boolean);
  const labels = [
    ...labelsFor(names, _("Record")),
    ...(asksRemembered ? labelsFor(names, _("Remembered")) : []),
    _("Carried (“eggs”), if any"),
  ];
  const numbers = [...written, ...(asksRemembered ? remembered : []), carried];
  const typed = () =>
    scoreAsShown(rules, {
      written: numbers.slice(0, names.length),
      remembered: asksRemembered ? numbers.slice(names.length, -1) : remembered,
      carried: numbers[numbers.length - 1],
    });
  askForNumbers({
    title: _("Numbers from paper"),
    labels,
    numbers,
    answers: [{ title: _("Save"), act: () => save(typed()) }],
    notes: () => notesOnStart(rules, typed(), names.map(sideLabel)),
  });
}

/**
 * @param {Party} party
 * @param {{title: string, result?: number[] | null, lines?: string[]}} shown
 * @param {(result: number[]) => void} save
 * @param {Answer[]} others
 */
export function askForResult({ rules, names }, { title, result, lines }, save, others = []) {
  const numbers = [...asShown(rules, result ?? names.map(() => 0))];
  askForNumbers({
    title,
    lines,
    labels: labelsFor(names, _("Record")),
    numbers,
    answers: [{ title: _("Save"), act: () => save(asShown(rules, numbers)) }, ...others],
    notes: () => notesOnResult(rules, asShown(rules, numbers), names.map(sideLabel)),
    areFinal: true,
  });
}

/**
 * @param {string[][]} names
 * @param {(goat: number) => void} save
 */
export function askForGoat(names, save) {
  ask({
    title: _("Who was the goat?"),
    lines: [],
    answers: names.map((side, goat) => ({ title: sideLabel(side), act: () => save(goat) })),
  });
}

/**
 * @param {string[][]} names
 * @param {string} subject
 */
const labelsFor = (names, subject) => names.map((side) => `${subject}: ${sideLabel(side)}`);

/**
 * @param {object} asking
 * @param {string} asking.title
 * @param {string[]} [asking.lines]
 * @param {string[]} asking.labels
 * @param {number[]} asking.numbers Shown at first, and replaced by what is typed before the first answer acts.
 * @param {Answer[]} asking.answers
 * @param {() => string[]} asking.notes They hold the first answer back until they have been seen.
 * @param {boolean} [asking.areFinal] Then a blank is not taken for 0, and they must name a goat.
 */
function askForNumbers({ title, lines = [], labels, numbers, answers, notes, areFinal }) {
  let seen = "";
  const seats = labels.map((label, number) => ({
    label,
    number,
    name: `${numbers[number] || (areFinal && numbers.some(Boolean) ? 0 : "")}`,
    is_number: true,
  }));
  const areNumbers = () =>
    seats.every(({ label, number }) => {
      const input = /** @type {HTMLInputElement} */ (byId(`seat-${number}`));
      const typed = strip(input.value);
      numbers[number] = Number(typed);
      if (/^[0-9]*$/.test(typed) && numbers[number] <= RECORD && (typed || !areFinal)) return true;
      toast(
        `${label}. ${format(_("Enter a whole number from %(least)d to %(most)d."), { least: 0, most: RECORD })}`,
      );
      input.focus();
      return false;
    });
  function isReady() {
    if (!areNumbers()) return false;
    if (areFinal && !numbers.some(Boolean)) {
      toast(_("Every record is 0, so there is no goat."));
      return false;
    }
    const noted = notes().join("\n");
    if (!noted || noted === seen) return true;
    seen = noted;
    steady();
    scrollTo(0, 0);
    toast(`${noted}\n${_("If it is right, tap Save again.")}`);
    return false;
  }
  ask({ title, lines, seats, answers }, isReady);
}
