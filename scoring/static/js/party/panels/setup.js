// Changes a party's names and rules, and in the pocket its date, in the form that started it.

import { toast } from "../../app.js";
import { sum } from "../../rules/hands.js";
import { countsPartner, tableOf } from "../../rules/rounds.js";
import { _, format } from "../../wording/catalog.js";
import { briefly, isNameless, peopleIn, totalText } from "../../wording/rounds.js";
import { correct } from "../corrections.js";
import { BadEntry, fieldsOf, orBadEntry, readChecked } from "../fields.js";
import { knownPlayers } from "../players.js";
import { correctedTally } from "../rows.js";
import { byId, keeper, opening, panelQuery, panels, show, shownView } from "../table.js";
import { dayField, formPanel, showErrors, typedDay } from "./next-party.js";
import { ask } from "./open-question.js";
import { nameKey } from "./setup-form.js";

/** @import { Setup } from "../../outbox/types.js" */
/** @import { Row, View } from "../../outbox/view.js" */
/** @import { Correction } from "../corrections.js" */

/** @param {View} view */
const dateOf = ({ facts }) => facts.day.split(".").reverse().join("-");

/**
 * @param {Setup} typed
 * @param {Setup} shown What the form opened with. What was not touched overwrites nothing.
 */
function submit(typed, shown) {
  const view = shownView();
  if (!view) return;
  const isTouched = (/** @type {(setup: Setup) => unknown} */ part) =>
    JSON.stringify(part(typed)) !== JSON.stringify(part(shown));
  /** @type {Partial<Setup>} */
  const setup = {};
  if (isTouched(({ rules }) => rules)) setup.rules = typed.rules;
  if (isTouched(({ seats }) => seats.map((side) => side.map(({ name }) => name)))) setup.seats = typed.seats;
  if (setup.seats && !canSeat(view, setup.seats)) {
    showErrors({
      name1: _("This party’s numbers of players and sides must stay. For others, start a new party."),
    });
    return;
  }
  // Its own day may be one that a wrong clock gave, and is no reason to refuse another change.
  const day = opening.inPocket && dayField.value !== dateOf(view) ? typedDay() : undefined;
  if (day === null) return;
  show(view.id, { inPlace: true });
  const save = () => completeRounds(view, { setup, paper: day ? { day } : undefined });
  if (setup.seats && isNameless(view.facts) && !isNameless(typed)) askAboutSeries(view, setup.seats, save);
  else if (setup.rules || setup.seats || day) save();
}

/**
 * The parties before and after it at its table were most likely played by the same people.
 * @param {View} view
 * @param {Setup["seats"]} seats
 * @param {() => void} save It names the party itself.
 */
function askAboutSeries(view, seats, save) {
  const namingOf = (/** @type {View} */ other) => ({
    setup: { seats },
    rewritten: rewrittenFor(other, seats),
  });
  const others = namelessSeriesOf(view).filter(
    (other) =>
      canSeat(other, seats) && totalText(correctedTally(other, namingOf(other))) === totalText(other.tally),
  );
  function nameAll() {
    for (const other of others) keeper.correct(other.id, namingOf(other), _("Saved."));
    save();
  }
  if (!others.length) return save();
  return ask({
    title: _("Did they play these too?"),
    lines: others.map(({ facts, tally }) => `${facts.when} · ${totalText(tally)}`),
    answers: [
      { title: _("Yes, in the same seats"), act: nameAll },
      { title: _("No, only this party"), act: save },
    ],
  });
}

/**
 * The others that are joined to it by rematches, with no named party between.
 * @param {View} view
 */
function namelessSeriesOf(view) {
  const nameless = keeper.recent().filter(({ facts }) => isNameless(facts) && facts.canCorrect);
  const leadsTo = (/** @type {View} */ one, /** @type {View} */ other) =>
    keeper.standingOf(one).next === other.id;
  const series = new Map([[view.id, view]]);
  for (const known of series.values()) {
    for (const other of nameless)
      if (leadsTo(known, other) || leadsTo(other, known)) series.set(other.id, other);
  }
  return nameless.filter(({ id }) => id !== view.id && series.has(id));
}

/**
 * With no names, nobody has said yet whether its sides are pairs.
 * @param {View} view
 * @param {Setup["seats"]} seats
 */
function canSeat({ facts, rounds, table, tally }, seats) {
  const { sides, pairs } = tableOf(seats);
  const isBegun = rounds.length || facts.start || facts.result || !tally.records;
  return (
    (opening.inPocket && !isBegun) || (sides === table.sides && (pairs === table.pairs || isNameless(facts)))
  );
}

/** @type {(view: View, seats: Setup["seats"]) => NonNullable<Correction["rewritten"]>} */
const rewrittenFor = ({ table, rounds }, seats) =>
  table.pairs && !tableOf(seats).pairs ? rounds.map(withoutPartners) : [];

/**
 * A round of pairs that turn out to be two people.
 * @param {Row} row
 */
function withoutPartners({ id, played }) {
  const hands = played.hands.map((entry, side) => {
    if (side === played.out) return [];
    return entry.length > 1 ? [{ pips: sum(entry.map(({ pips }) => pips)), tiles: [] }] : entry;
  });
  return { id, played: { ...played, seat: null, hands } };
}

/**
 * Rules that count the tiles of the winner's partner need them for every round.
 * @param {View} view
 * @param {Correction} correction
 */
function completeRounds(view, correction) {
  const { id, rounds, names } = view;
  const { rules, seats } = { ...view.facts, ...correction.setup };
  const table = tableOf(seats);
  const rewritten = rewrittenFor(view, seats);
  const apply = () => correct(id, { ...correction, rewritten }, _("Saved."), true);
  const lacking = rounds.filter(({ played: { out, hands } }) => out !== null && !hands[out].length);
  if (!lacking.length || !countsPartner(table, rules)) {
    apply();
    return;
  }
  const fields = lacking.map((row) => {
    const number = rounds.indexOf(row) + 1;
    const label = `${format(_("Round %d"), number)} · ${briefly(row.played, names)}`;
    return { row, number, name: "", is_number: true, label };
  });
  const isComplete = () =>
    fields.every(({ row, number }, place) => {
      const input = /** @type {HTMLInputElement} */ (byId(`seat-${number}`));
      const typed = { ...fieldsOf(row.played, rules), partner: input.value };
      const played = orBadEntry(() => readChecked(typed, table, rules));
      if (played instanceof BadEntry) {
        toast(`${format(_("Round %d"), number)}: ${played.message}`);
        input.focus();
        return false;
      }
      rewritten[place] = { id: row.id, played };
      return true;
    });
  const lines = [
    _("These rules count the tiles left with the winner’s partner. Enter their pips for these rounds."),
    _("If nobody remembers, agree on a number."),
  ];
  const answers = [{ title: _("See the new totals"), act: apply }];
  ask({ title: _("What did the partner hold?"), lines, seats: fields, answers }, isComplete);
}

panels.set("setup", () => {
  const view = shownView();
  if (!view?.facts.canCorrect) return null;
  const { facts, table } = view;
  return formPanel(`setup ${view.id}`, () => {
    dayField.value = dateOf(view);
    const seated = facts.seats.flat().map((player) => /** @type {const} */ ([nameKey(player.name), player]));
    return {
      rules: facts.rules,
      inPairs: table.pairs,
      names: peopleIn(facts).flat(),
      // In the pocket, this is also the way to spell a name anew.
      get known() {
        return new Map(opening.inPocket && !isNameless(facts) ? [] : [...knownPlayers(), ...seated]);
      },
      corrects: true,
      hint: isNameless(facts) && table.sides === 2 ? _("First “We”, then “They”.") : "",
      asksDay: opening.inPocket,
      showsRules: panelQuery().has("rules"),
      title: opening.inPocket ? _("Names, rules and date") : _("Names and rules"),
      button: _("Save"),
      onSubmit: (typed) => submit(typed, facts),
    };
  });
});
