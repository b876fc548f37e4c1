// What a scorer can do at the table, each as a change to the outbox.

import { fieldsOf, readRound } from "../party/fields.js";
import { asShown } from "../rules/settings.js";
import { newId } from "../storage.js";
import { _, format } from "../wording/catalog.js";
import { dayText, describeRound, goatsLine, namesIn, sideLabel, titleOf } from "../wording/rounds.js";
import { rulesName } from "../wording/settings.js";
import { itemsByParty } from "./by-party.js";
import { retied, without, withRounds } from "./edits.js";

/** @import { Fields } from "../party/fields.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Action, Item, Ledger, Paper, RoundItem, Setup, Start, StartItem, UndoItem } from "./types.js" */
/** @import { Row, View } from "./view.js" */

/**
 * @param {Setup} setup
 * @returns {Setup}
 */
export const setupOf = ({ rules, seats }) => ({ rules, seats });

/**
 * @param {string} party
 * @param {Setup} setup
 * @param {string} text
 * @returns {Action}
 */
export const action = (party, setup, text) => ({
  id: newId(),
  party,
  at: Date.now(),
  title: titleOf(setup),
  text,
});

/**
 * @param {View} view
 * @param {string | null} after
 * @param {Fields} fields
 * @param {Setup} under
 * @returns {RoundItem}
 */
export function roundItem(view, after, fields, under = view.facts) {
  const text = describeRound(readRound(fields, view.table), namesIn(under));
  return { ...action(view.id, under, text), kind: "round", after, fields, under: setupOf(under) };
}

/**
 * @param {string | null} follows
 * @param {Start} setup
 * @returns {StartItem}
 */
export function startItem(follows, setup) {
  const id = newId();
  const { paper, another } = setup;
  const text = [_("New party"), rulesName(setup.rules), ...(paper ? paperInWords(paper, setup) : [])].join(
    " · ",
  );
  return { ...action(id, setup, text), ...setupOf(setup), kind: "start", id, follows, paper, another };
}

/**
 * @param {Paper} paper
 * @param {Setup} setup
 */
export function paperInWords({ day, start, result, goat = null }, setup) {
  const numbers = result ?? start?.written;
  const parts = [
    day && dayText(day),
    numbers && asShown(setup.rules, numbers).join(" : "),
    goat !== null && goatsLine([sideLabel(namesIn(setup)[goat])]),
  ];
  return parts.filter(Boolean);
}

/**
 * Whether an item waits that rests on the party's rounds just as they were entered.
 * @param {Ledger} ledger
 * @param {View} view
 */
export const isBuiltOn = (ledger, view) =>
  Boolean(
    itemsByParty(ledger)
      .get(view.id)
      ?.some(({ kind }) => kind === "correct" || kind === "end"),
  );

/**
 * @param {View} view
 * @param {Row} row
 */
export const idBefore = ({ rounds }, row) =>
  rounds[rounds.findIndex(({ id }) => id === row.id) - 1]?.id ?? null;

/**
 * The list with this round taken back. The server is told only if it has the round, or may have.
 * @param {Item[]} items
 * @param {View} view
 * @param {Row} row
 * @returns {Item[]}
 */
export function withdrawn(items, view, row) {
  const text = format(_("Erase the round: %s"), describeRound(row.played, view.names));
  const fields = fieldsOf(row.played, view.facts.rules);
  /** @type {UndoItem} */
  const undo = { ...action(view.id, view.facts, text), kind: "undo", round: row.id, fields };
  const waiting = items.find(({ id }) => id === row.id);
  const isCorrected = items.some((item) => item.kind === "correct" && item.after.round?.id === row.id);
  if (!waiting || isCorrected) return [...items, undo];
  const told = items.flatMap((item) => (item === waiting && item.tried ? [undo, item] : [item]));
  return without(told, waiting);
}

/**
 * Returns a function that puts the round back.
 * @param {Outbox} outbox
 * @param {View} view
 * @param {Row} row
 */
export function eraseRound(outbox, view, row) {
  const before = outbox.items;
  const after = withdrawn(before, view, row);
  const undo = after.find((item) => item.kind === "undo" && !before.includes(item));
  const own = before.find((item) => item.kind === "round" && item.id === row.id);
  outbox.change(() => after);
  return () =>
    outbox.change((items) => {
      if (undo && mayHaveArrived(items, undo)) {
        const fields = row.item?.fields ?? fieldsOf(row.played, view.facts.rules);
        const revival = { ...roundItem(view, idBefore(view, row), fields), revives: row.id };
        return withRounds(outbox.known, items, [revival]);
      }
      const rest = undo ? without(items, undo) : items;
      return own?.kind === "round" && !after.includes(own) ? withRounds(outbox.known, rest, [own]) : rest;
    });
}

/**
 * @param {Item[]} items
 * @param {Item} item It has been among them.
 */
export const mayHaveArrived = (items, item) => !items.some(({ id, tried }) => id === item.id && !tried);

/**
 * Gives the round's new id, since the server never changes what it has under an old one.
 * @param {Outbox} outbox
 * @param {View} view
 * @param {Row} row It was unsent when its correction began.
 * @param {Fields} fields
 */
export function correctRound(outbox, view, row, fields) {
  const id = newId();
  outbox.change((items) => {
    const waiting = items.find((item) => item.id === row.id);
    const after = waiting?.kind === "round" ? waiting.after : idBefore(view, row);
    const corrected = { ...roundItem(view, after, fields), id };
    const undo = !waiting || waiting.tried ? withdrawn([], view, row) : [];
    const rest = items.map((item) => retied(item, row.id, corrected.id));
    const found = items.findIndex((item, index) => item === waiting || item !== rest[index]);
    rest.splice(found < 0 ? items.length : found, waiting ? 1 : 0, ...undo, corrected);
    return rest;
  });
  return id;
}

/**
 * Takes back the start of a party that has no rounds.
 * @param {Outbox} outbox
 * @param {View} view
 */
export function cancelParty(outbox, view) {
  outbox.change((items) => {
    const start = items.find((item) => item.kind === "start" && item.party === view.id);
    const rest = start ? without(items, start) : items;
    if (start && !start.tried) return rest;
    return [...rest, { ...action(view.id, view.facts, _("Cancel the party")), kind: "cancel" }];
  });
}
