// What the scorer must answer before the outbox can go on. Each question is derived from it afresh.

import { toast } from "../../app.js";
import { withdrawn } from "../../outbox/actions.js";
import { itemsByParty } from "../../outbox/by-party.js";
import { adoptSetup, editParty, joinParty, placesIn } from "../../outbox/conflicts.js";
import { without } from "../../outbox/edits.js";
import { isEmpty, viewOf } from "../../outbox/view.js";
import { PRESETS } from "../../rules/settings.js";
import { _, format } from "../../wording/catalog.js";
import { briefly, namesIn, titleOf, totalText } from "../../wording/rounds.js";
import { rulesName } from "../../wording/settings.js";
import { enterCorrection } from "../entering.js";
import { outbox } from "../outbox-keeper.js";
import { readIn } from "../preview.js";
import { tallyOf } from "../rows.js";
import { byId, show, shownId } from "../table.js";
import { askOfDifference } from "./difference.js";
import { outcome, question } from "./question.js";

/** @import { Item, Ledger, RoundItem, StartItem } from "../../outbox/types.js" */
/** @import { View } from "../../outbox/view.js" */
/** @import { Rules } from "../../rules/rounds.js" */
/** @import { Panel } from "../table.js" */

/**
 * @param {Ledger} ledger
 * @returns {Panel[]}
 */
export function questionsIn(ledger) {
  return [...itemsByParty(ledger)].flatMap(([id, items]) => {
    const view = viewOf(ledger, id);
    return (view?.facts.canScore && (askOfStart(ledger, view, items) ?? askOfRounds(view))) || [];
  });
}

/**
 * @param {Ledger} ledger
 * @param {View} view
 * @param {Item[]} items The party's.
 */
function askOfStart(ledger, view, items) {
  const start = items.find((item) => item.kind === "start" && item.party === view.id);
  if (start?.kind !== "start" || !start.refused) return null;
  if (start.refused.reason === "clash") return askOfNames(start, start.refused.message);
  if (start.refused.fixture) return askOfFixture(view, start, start.refused.message, start.refused.fixture);
  const other = start.refused.other && viewOf(ledger, start.refused.other);
  return other ? askOfSameParty(view, start, other) : null;
}

/** @param {View} view */
function askOfRounds(view) {
  const { trouble } = view;
  if (!trouble) return null;
  if (trouble.kind === "difference") return askOfDifference(view, trouble);
  if (trouble.kind === "invalid") return askOfInvalid(view, trouble.item, trouble.error);
  return trouble.kind === "repeat" ? askOfRepeat(view, trouble.item) : askOfSetup(view, trouble.item);
}

/**
 * @param {View} view
 * @param {RoundItem} item
 */
function askOfRepeat(view, item) {
  const played = readIn(view, item.fields);
  const twice = played instanceof Error ? view.rounds : [...view.rounds, { played }];
  return question(view, item, {
    title: _("Is it the same round?"),
    lines: [
      _("Another phone has just entered the same:"),
      played instanceof Error ? item.text : briefly(played, view.names),
    ],
    mustAnswer: true,
    answers: [
      {
        title: _("Yes, count it once"),
        ...outcome(view, view.tally),
        act: () => outbox.change((items) => without(items, item)),
      },
      {
        title: _("No, it is the next round"),
        ...outcome(view, tallyOf(view.facts, twice)),
        act: () =>
          editParty(outbox, view.id, (each) =>
            each.id === item.id ? { ...each, repeats: undefined } : each,
          ),
      },
    ],
  });
}

/**
 * @param {View} view
 * @param {RoundItem} item
 */
function askOfSetup(view, item) {
  const { facts, rounds } = view;
  const then = { ...facts, ...item.under, rules: { ...PRESETS.classic, ...item.under?.rules } };
  /** @type {(text: string, setup: typeof facts) => string} */
  const line = (text, setup) =>
    format(text, {
      sides: titleOf(setup),
      rules: `${rulesName(setup.rules)} ${setup.rules.threshold}/${setup.rules.limit}`,
      total: totalText(tallyOf(setup, rounds)),
    });
  const sent = rounds.filter((row) => !row.item);
  return question(view, item, {
    title: _("The rules or the seats have changed"),
    lines: [
      line(_("As entered here: %(total)s (%(sides)s; %(rules)s)"), then),
      line(_("After the change on another phone: %(total)s (%(sides)s; %(rules)s)"), facts),
    ],
    answers: [
      {
        title: _("Count mine the new way"),
        ...outcome(view, view.tally),
        act: () => adoptSetup(outbox, view.id, facts),
      },
      { title: _("Discard mine"), ...outcome(view, tallyOf(facts, sent)), act: () => discardRounds(view) },
    ],
  });
}

/** @param {View} view */
function discardRounds(view) {
  const own = view.rounds.filter((row) => row.item);
  outbox.change((items) => own.reduce((rest, row) => withdrawn(rest, view, row), items));
}

/**
 * @param {View} view
 * @param {RoundItem} item
 * @param {{field: string, message: string}} error
 */
function askOfInvalid(view, item, { field, message }) {
  const row = view.rounds.find(({ id }) => id === item.id);
  function correct() {
    if (shownId() !== view.id) show(view.id);
    if (row) enterCorrection(view, row)?.refuse(field, message);
  }
  const discard = { title: _("Discard mine"), act: () => outbox.change((items) => without(items, item)) };
  return question(view, item, {
    title: _("This round cannot be counted"),
    lines: [item.text, message],
    answers: row ? [{ title: _("Correct"), act: correct }, discard] : [discard],
  });
}

/**
 * @param {StartItem} start
 * @param {string} message
 */
function askOfNames(start, message) {
  const chairs = start.seats.flat();
  function rename() {
    const seats = start.seats.map((side) =>
      side.map((player) => {
        const { value } = /** @type {HTMLInputElement} */ (byId(`seat-${chairs.indexOf(player) + 1}`));
        return value === player.name ? player : { id: null, name: value.trim() };
      }),
    );
    const isChanged = String(namesIn({ ...start, seats })) !== String(namesIn(start));
    if (isChanged) adoptSetup(outbox, start.id, { ...start, seats });
    else toast(message);
  }
  return question(null, start, {
    title: _("Who is playing?"),
    lines: [message, _("Change a name, and the party will be sent with all its rounds.")],
    seats: chairs.map(({ name }, index) => ({
      name,
      number: index + 1,
      label: format(_("Player %d"), index + 1),
    })),
    answers: [{ title: _("Save"), act: rename }],
  });
}

/**
 * @param {StartItem} start
 * @param {Partial<StartItem>} answer
 */
const resend = (start, answer) => () =>
  editParty(outbox, start.id, (item) => (item.kind === "start" ? { ...item, ...answer } : item));

/**
 * @param {View} view
 * @param {StartItem} start
 * @param {View} other
 */
function askOfSameParty(view, start, other) {
  /** @type {(text: string, of: View) => string} */
  const line = (text, { facts, tally }) =>
    format(text, `${titleOf(facts)} · ${rulesName(facts.rules)} · ${totalText(tally)} · ${facts.when}`);
  function join() {
    if (shownId() === view.id) show(other.id, { inPlace: true });
    joinParty(outbox, start, other);
  }
  const count = view.rounds.length;
  const hasSameSides = placesIn(start, other.facts);
  const fate = hasSameSides ? _("My rounds go there too: %d") : _("My rounds are discarded: %d");
  const instead = { title: _("Mine instead of it"), effects: [_("It has no rounds, and is deleted.")] };
  return question(null, start, {
    title: hasSameSides ? _("Is it the same party?") : _("Another phone has started the next party"),
    lines: [line(_("There: %s"), other), line(_("Here: %s"), view)],
    answers: [
      {
        title: hasSameSides ? _("It is the same party") : _("Go to that party"),
        effects: count ? [format(fate, count)] : [],
        act: join,
      },
      ...(isEmpty(other) ? [{ ...instead, act: resend(start, { replaces: other.id }) }] : []),
      {
        title: _("Keep both parties"),
        effects: [_("Mine becomes a party of its own.")],
        act: resend(start, { another: true }),
      },
    ],
  });
}

/**
 * @param {View} view
 * @param {StartItem} start
 * @param {string} message
 * @param {{key: string, rules: Rules}} fixture
 */
function askOfFixture(view, start, message, { key, rules }) {
  const yes = view.rounds.length
    ? { title: _("Yes, count it in the tournament"), act: resend(start, { fixture: key }) }
    : { title: _("Yes, by the tournament’s rules"), act: resend(start, { fixture: key, rules }) };
  return question(null, start, {
    title: _("Is it a tournament party?"),
    lines: [message, `${titleOf(start)} · ${view.facts.when}`],
    answers: [yes, { title: _("No, a friendly one"), act: resend(start, { fixture: "no" }) }],
  });
}

/** @type {Item[]} The starts that the scorer has called a fixture. It may close before the answer arrives. */
let calledFixtures = [];

outbox.listen(() => {
  const arrived = calledFixtures.filter(({ id }) => !outbox.items.some((item) => item.id === id));
  calledFixtures = outbox.items.filter(
    (item) => item.kind === "start" && item.fixture && item.fixture !== "no",
  );
  const views = arrived.map(({ id }) => viewOf(outbox.ledger, id));
  if (views.some((view) => view && !view.facts.fixture))
    toast(_("That fixture is no longer open, so this is a friendly party."));
});
