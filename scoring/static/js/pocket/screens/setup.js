// Changes a party's names, rules and date, in the form that started it.

import { toast } from "../../app.js";
import { localDay } from "../../evening/played.js";
import { askIfGoatChanges, sayDone } from "../../party/corrections.js";
import { BadEntry, fieldsOf, orBadEntry, readChecked } from "../../party/fields.js";
import { dayField, formPanel, showErrors, typedDay } from "../../party/panels/next-party.js";
import { ask } from "../../party/panels/open-question.js";
import { byId, panels, show, shownId } from "../../party/table.js";
import { countsPartner, tableOf } from "../../rules/rounds.js";
import { _, format } from "../../wording/catalog.js";
import { briefly, namesIn } from "../../wording/rounds.js";
import { change } from "../corrections.js";
import { readView, storedRound, viewOf, withFacts } from "../parties.js";

/** @import { Paper, Setup, Start } from "../../outbox/types.js" */
/** @import { Round } from "../../rules/rounds.js" */
/** @import { PocketView } from "../parties.js" */

/** @param {Setup} setup */
function submit(setup) {
  const view = viewOf(shownId());
  if (!view) return;
  const { facts, rounds, table, tally } = view;
  const isBegun = rounds.length || facts.start || facts.result || !tally.records;
  if (isBegun && JSON.stringify(tableOf(setup.seats)) !== JSON.stringify(table)) {
    showErrors({ name1: _("This party has a score, so its numbers of players and sides must stay.") });
    return;
  }
  // Its own day may be one that a wrong clock gave, and is no reason to refuse another change.
  const isSameDay = dayField.value === localDay(view.began.getTime());
  const day = isSameDay ? undefined : typedDay();
  if (day === null) return;
  show(view.id, { inPlace: true });
  askForPartners(view, { ...setup, paper: { day } });
}

/**
 * Rules that count the tiles of the winner's partner need them for every round.
 * @param {PocketView} view
 * @param {Start} setup
 */
function askForPartners({ id, rounds, table, names }, setup) {
  const lacking = rounds.filter(({ played: { out, hands } }) => out !== null && !hands[out].length);
  /** @type {Map<string, Round>} */
  const completed = new Map();
  /** @param {Paper} [kept] */
  const save = (kept = {}) =>
    sayDone(
      _("Saved."),
      change(id, (view) => withFacts(withSetup(view, setup, completed), kept)),
    );
  function apply() {
    const view = viewOf(id);
    if (view)
      askIfGoatChanges(view, readView(withSetup(view, setup, completed)), save, { showsTotals: true });
  }
  if (!lacking.length || !countsPartner(table, setup.rules)) {
    apply();
    return;
  }
  const seats = lacking.map((row) => {
    const number = rounds.indexOf(row) + 1;
    return {
      row,
      number,
      name: "",
      is_number: true,
      label: `${format(_("Round %d"), number)} · ${briefly(row.played, names)}`,
    };
  });
  const isComplete = () =>
    seats.every(({ row, number }) => {
      const input = /** @type {HTMLInputElement} */ (byId(`seat-${number}`));
      const fields = { ...fieldsOf(row.played, setup.rules), partner: input.value };
      const played = orBadEntry(() => readChecked(fields, table, setup.rules));
      if (!(played instanceof BadEntry)) return completed.set(row.id, played);
      toast(`${format(_("Round %d"), number)}: ${played.message}`);
      input.focus();
      return false;
    });
  const lines = [
    _("These rules count the tiles left with the winner’s partner. Enter their pips for these rounds."),
    _("If nobody remembers, agree on a number."),
  ];
  const answers = [{ title: _("See the new totals"), act: apply }];
  ask({ title: _("What did the partner hold?"), lines, seats, answers }, isComplete);
}

/**
 * A stored round names who went out, so each is written again.
 * @param {PocketView} view
 * @param {Start} setup
 * @param {Map<string, Round>} completed
 */
function withSetup({ kept, rounds }, setup, completed) {
  const sides = namesIn(setup);
  return withFacts(kept, {
    started: setup.paper?.day ?? kept.party.started,
    sides,
    rules: setup.rules,
    rounds: rounds.map(({ id, played }, index) =>
      storedRound(completed.get(id) ?? played, sides, kept.party.rounds[index]),
    ),
  });
}

panels.set("setup", () => {
  const view = viewOf(shownId());
  if (!view) return null;
  const { facts, table, names } = view;
  const use = {
    rules: facts.rules,
    inPairs: table.pairs,
    names: names.flat(),
    asTyped: true,
    asksDay: true,
    title: _("Names, rules and date"),
    button: _("Save"),
    onSubmit: submit,
  };
  return formPanel(`setup ${view.id}`, () => {
    dayField.value = localDay(view.began.getTime());
    return use;
  });
});
