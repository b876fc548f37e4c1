// What was changed both here and in a copy: shows how the two differ, and asks which is right.

import { ask } from "../../party/panels/open-question.js";
import { outcome } from "../../party/panels/question.js";
import { asShown } from "../../rules/settings.js";
import { scoreAsShown } from "../../rules/step.js";
import { rulesCard } from "../../wording/card.js";
import { _, format } from "../../wording/catalog.js";
import { describeRound, sideLabel, titleOf } from "../../wording/rounds.js";
import { settle } from "../copies/adding.js";
import { entryOf } from "../entry-storage.js";
import { readView } from "../parties.js";
import { keptOf, names } from "../party-storage.js";
import { daysOf } from "./seasons.js";

/** @import { Answer } from "../../party/panels/question.js" */
/** @import { Entry } from "../merging/versions.js" */
/** @import { PocketView } from "../parties.js" */

const MOST_LINES = 4;

/**
 * All that was entered for a party, in words, by subject.
 * @param {PocketView} view
 * @param {string[][]} sides The same for both versions, so that a new name does not mark every round.
 * @returns {Map<string, string>}
 */
function linesOf(view, sides) {
  const { facts, table, rounds } = view;
  const { result, rules, goat = null } = facts;
  const start = facts.start && scoreAsShown(rules, facts.start);
  const fromPaper =
    start && `${start.written.join(" : ")} (${start.remembered.join(" : ")}) +${start.carried}`;
  /** @type {(readonly [string, string])[]} */
  const card = rulesCard(rules, table).map(([heading, sentences]) => [heading, sentences.join(" ")]);
  return new Map([
    [_("Party"), facts.abandoned ? _("Abandoned") : ""],
    [_("Players"), titleOf(facts)],
    [_("Date"), facts.when],
    [_("From paper"), fromPaper ?? ""],
    [_("Fixed result"), asShown(rules, result ?? []).join(" : ")],
    [_("Finished early"), facts.finished ? _("yes") : ""],
    [_("Named goat"), goat === null ? "" : sideLabel(sides[goat])],
    [_("Note"), facts.note],
    [_("Name of the rules"), rules.name],
    [_("Other agreements"), rules.agreed],
    ...card,
    ...rounds.map(
      ({ played }, index) =>
        /** @type {const} */ ([format(_("Round %d"), index + 1), describeRound(played, sides)]),
    ),
  ]);
}

/**
 * What the two versions are of, and each in words. A deleted one is only that.
 * @param {Entry[]} versions
 */
function compare(versions) {
  const live = versions.filter(({ deleted }) => !deleted);
  const [{ kind, value }] = live;
  const views = versions.map((each) => (kind === "party" && !each.deleted ? readView(keptOf(each)) : null));
  const [first] = views.flatMap((view) => view ?? []);
  const subject = { party: _("Party"), season: _("Season"), player: _("Name") }[kind];
  const texts = versions.map((entry, index) => {
    const view = views[index];
    if (entry.deleted) return new Map([[subject, _("Deleted")]]);
    if (view && live.length < 2) return new Map([[subject, _("Changed, and not deleted")]]);
    if (view)
      return linesOf(
        view,
        JSON.stringify(view.table) === JSON.stringify(first.table) ? first.names : view.names,
      );
    const { name, into } = entry.value;
    const more = kind === "season" ? ` · ${daysOf(entry.value)}` : into ? ` → ${names.nameOf(into)}` : "";
    return new Map([[subject, name + more]]);
  });
  const lines = [...new Set(texts.flatMap((each) => [...each.keys()]))]
    .map((heading) => ({ subject: heading, texts: texts.map((each) => each.get(heading)) }))
    .filter((line) => line.texts[0] !== line.texts[1]);
  const other =
    kind === "season" ? value.name : _("One player was renamed or merged differently on each phone.");
  return { about: first ? `${titleOf(first.facts)} · ${first.facts.when}` : other, views, lines };
}

/**
 * The column is narrow, so a round's ending and each of its hands get a line.
 * @param {string} subject
 * @param {string | undefined} text
 */
const inColumn = (subject, text) =>
  `${subject.replace(/ /g, "\xa0")}\n${text?.replace(/ · |; /g, "\n") || "—"}`;

/**
 * @param {Entry[]} waiting The copy's versions. Each that is answered leaves the list.
 * @param {(taken: Entry[], leftOut: number) => void} onAnswer
 */
export function askOfConflicts(waiting, onAnswer) {
  const [theirs] = waiting;
  if (!theirs) return;
  /** @type {(count: number, isTaken: boolean) => () => void} */
  const decide = (count, isTaken) => () => {
    const stored = settle(waiting.splice(0, count), isTaken);
    onAnswer(isTaken ? stored : [], count - stored.length);
    askOfConflicts(waiting, onAnswer);
  };
  const ours = entryOf(theirs.kind, theirs.id);
  // It has been deleted here too since the copy was opened.
  if (!ours || (ours.deleted && theirs.deleted)) return decide(1, true)();
  const { about, views, lines } = compare([ours, theirs]);
  const answers = [_("Keep this phone’s"), _("Take the file’s")].map((title, index) => {
    const view = views[index];
    return {
      title,
      ...(view && outcome(view, view.tally)),
      effects: lines
        .slice(0, 1)
        .flatMap(({ subject, texts }) => `${subject}: ${texts[index] || "—"}`.split(" · ")),
      act: decide(1, index > 0),
    };
  });
  const all = waiting.length;
  const forAll = [
    { title: format(_("Keep this phone’s in all %d"), all), act: decide(all, false) },
    { title: format(_("Take the file’s in all %d"), all), act: decide(all, true) },
  ];
  ask({
    title: _("Which version is right?"),
    lines: [
      about,
      ...(views.every(Boolean) ? [_("The other one goes to the deleted parties.")] : []),
      ...(lines.length > MOST_LINES ? [format(_("Differences: %d. Here are the first."), lines.length)] : []),
    ],
    heads: { theirs: _("This phone"), mine: _("In the file") },
    // The answers themselves show a single difference.
    lineUp: (lines.length > 1 ? lines : []).slice(0, MOST_LINES).map(({ subject, texts }) => ({
      theirs: inColumn(subject, texts[0]),
      mine: inColumn(subject, texts[1]),
      is_equal: false,
    })),
    answers: [...answers, ...(all > 1 ? forAll : [])],
  });
}

/**
 * @param {Entry[]} doubts The copy's parties that are like one of the pocket's.
 * @param {(answers: [string, boolean][]) => void} onAnswer
 */
export function askIfTheSame(doubts, onAnswer) {
  const view = readView(keptOf(doubts[0]));
  /** @type {(title: string, count: number, isSame: boolean) => Answer} */
  const answer = (title, count, isSame) => ({
    title: format(title, count),
    act: () => onAnswer(doubts.slice(0, count).map(({ id }) => [id, isSame])),
  });
  ask({
    title: _("Is it the same party?"),
    lines: [
      _("This phone and the file each have a party of these sides on that day, with the same goat."),
      `${titleOf(view.facts)} · ${view.facts.when}`,
      outcome(view, view.tally).warning,
    ],
    answers: [
      answer(_("It is the same party"), 1, true),
      answer(_("It is another party"), 1, false),
      ...(doubts.length > 1 ? [answer(_("The same, in all %d"), doubts.length, true)] : []),
    ],
  });
}
