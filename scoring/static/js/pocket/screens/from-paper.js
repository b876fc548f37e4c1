// What is known of a party from paper: the numbers before the phone took over, its records, or only its goat.

import { toast } from "../../app.js";
import { BUTTON_HANDLERS } from "../../party/buttons.js";
import { byId, show, steady } from "../../party/table.js";
import { strip } from "../../rules/hands.js";
import { _, format } from "../../wording/catalog.js";
import { notesOnResult, notesOnStart } from "../../wording/paper.js";
import { sideLabel } from "../../wording/rounds.js";
import { RECORD } from "../copies/values.js";
import { changeAndSay, correct } from "../corrections.js";
import { viewOfKept, withFacts } from "../parties.js";
import { freshKept } from "../party-storage.js";
import { ask } from "../../party/panels/open-question.js";

/** @import { View } from "../../outbox/view.js" */
/** @import { Answer } from "../../party/panels/question.js" */

/**
 * The pocket has no change log in which rounds could be kept.
 * @param {View} view
 */
const canBeGoatAlone = ({ names, rounds }) => names.length === 2 && !rounds.length;

BUTTON_HANDLERS.fromPaper = (view) => {
  const { id, facts, names, tally } = view;
  const { start } = tally;
  const labels = [
    ...labelsFor(view, _("Record")),
    ...labelsFor(view, _("Remembered")),
    _("Carried (“eggs”), if any"),
  ];
  const numbers = [...start.written, ...start.remembered, start.carried];
  const typed = () => ({
    written: numbers.slice(0, names.length),
    remembered: numbers.slice(names.length, -1),
    carried: numbers[2 * names.length],
  });
  function save() {
    const paper = numbers.some(Boolean) ? typed() : undefined;
    correct(id, ({ kept }) => withFacts(kept, { start: paper, goat: undefined }), _("Saved."));
  }
  const onlyGoat = {
    title: _("Only the goat is known"),
    act: () => BUTTON_HANDLERS.nameGoat(view, undefined),
  };
  const answers = [{ title: _("Save"), act: save }, ...(canBeGoatAlone(view) ? [onlyGoat] : [])];
  const notes = () => notesOnStart(facts.rules, typed(), names.map(sideLabel));
  askForNumbers(id, { title: _("Numbers from paper"), labels, numbers, answers, notes });
};

BUTTON_HANDLERS.enterRecords = (view) => {
  const { id, facts, names } = view;
  const result = [...(facts.result ?? [0, 0])];
  const save = () => correct(id, ({ kept }) => withFacts(kept, { result, goat: undefined }), _("Saved."));
  askForNumbers(id, {
    title: facts.result ? _("Correct the result") : _("Enter the records"),
    labels: labelsFor(view, _("Record")),
    numbers: result,
    answers: [{ title: _("Save"), act: save }],
    notes: () => notesOnResult(facts.rules, result, names.map(sideLabel)),
    areFinal: true,
  });
};

BUTTON_HANDLERS.nameGoat = ({ id, names }) => {
  /** @param {number} goat */
  function save(goat) {
    const alone = { goat, start: undefined, result: undefined };
    const now = viewOfKept(freshKept(id));
    if (now && canBeGoatAlone(now)) changeAndSay(id, ({ kept }) => withFacts(kept, alone), _("Saved."));
    else toast(_("The party has changed meanwhile, so this was not done."));
  }
  show(id, { inPlace: true });
  ask({
    title: _("Who was the goat?"),
    lines: [_("Nobody kept the records.")],
    answers: names.map((side, goat) => ({ title: sideLabel(side), act: () => save(goat) })),
  });
};

/**
 * @param {View} view
 * @param {string} subject
 */
const labelsFor = ({ names }, subject) => names.map((side) => `${subject}: ${sideLabel(side)}`);

/**
 * @param {string} id
 * @param {object} asking
 * @param {string} asking.title
 * @param {string[]} asking.labels
 * @param {number[]} asking.numbers Shown at first, and replaced by what is typed before the first answer acts.
 * @param {Answer[]} asking.answers
 * @param {() => string[]} asking.notes They hold the first answer back until they have been seen.
 * @param {boolean} [asking.areFinal] Then a blank is not taken for 0, and they must name a goat.
 */
function askForNumbers(id, { title, labels, numbers, answers, notes, areFinal }) {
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
  show(id, { inPlace: true });
  ask({ title, lines: [], seats, answers }, isReady);
}
