// What is known of a party from paper: the numbers before the phone took over, its records, or only its goat.

import { toast } from "../../app.js";
import { ACTS } from "../../party/acts.js";
import { byId, show } from "../../party/table.js";
import { strip } from "../../rules/hands.js";
import { _, format } from "../../wording/catalog.js";
import { sideLabel } from "../../wording/rounds.js";
import { RECORD } from "../copies/values.js";
import { changeAndSay, correct } from "../corrections.js";
import { viewOfKept, withFacts } from "../parties.js";
import { freshKept } from "../shelf.js";
import { ask } from "./asking.js";

/** @import { View } from "../../outbox/view.js" */
/** @import { Answer } from "../../party/panels/question.js" */

/**
 * The pocket has no change log in which rounds could be kept.
 * @param {View} view
 */
const canBeGoatAlone = ({ names, rounds }) => names.length === 2 && !rounds.length;

ACTS.fromPaper = (view) => {
  const { id, names, tally } = view;
  const { start } = tally;
  const labels = [
    ...labelsFor(view, _("Record")),
    ...labelsFor(view, _("Remembered")),
    _("Carried (“eggs”), if any"),
  ];
  const numbers = [...start.written, ...start.remembered, start.carried];
  function save() {
    const [written, remembered] = [numbers.slice(0, names.length), numbers.slice(names.length, -1)];
    const paper = numbers.some(Boolean) ? { written, remembered, carried: numbers.pop() } : undefined;
    correct(id, ({ kept }) => withFacts(kept, { start: paper, goat: undefined }), _("Saved."));
  }
  const onlyGoat = { title: _("Only the goat is known"), act: () => ACTS.nameGoat(view, undefined) };
  const answers = [{ title: _("Save"), act: save }, ...(canBeGoatAlone(view) ? [onlyGoat] : [])];
  askForNumbers(id, _("Numbers from paper"), labels, numbers, answers);
};

ACTS.enterRecords = (view) => {
  const result = [0, 0];
  const save = () =>
    correct(view.id, ({ kept }) => withFacts(kept, { result, goat: undefined }), _("Saved."));
  const answers = [{ title: _("Save"), act: save }];
  askForNumbers(view.id, _("Enter the records"), labelsFor(view, _("Record")), result, answers, true);
};

ACTS.nameGoat = ({ id, names }) => {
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
 * @param {string} title
 * @param {string[]} labels
 * @param {number[]} numbers Shown at first, and replaced by what is typed before the first answer acts.
 * @param {Answer[]} answers
 * @param {boolean} areFinal Then a blank is not taken for 0, and they must name a goat.
 */
function askForNumbers(id, title, labels, numbers, answers, areFinal = false) {
  const seats = labels.map((label, number) => ({
    label,
    number,
    name: `${numbers[number] || ""}`,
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
    if (!areFinal || numbers.some(Boolean)) return true;
    toast(_("Every record is 0, so there is no goat."));
    return false;
  }
  show(id, { inPlace: true });
  ask({ title, lines: [], seats, answers }, isReady);
}
