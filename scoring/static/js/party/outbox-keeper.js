// The party page's keeper where there is a server: what the scorer does goes into the league's outbox.

import { toast } from "../app.js";
import { cancelParty, correctRound, eraseRound, roundItem, startItem } from "../outbox/actions.js";
import { isJustNow, Outbox } from "../outbox/outbox.js";
import { nextOf, unsentAfter, viewOf } from "../outbox/view.js";
import { scoreAlike } from "../rules/step.js";
import { _, format } from "../wording/catalog.js";
import { readRound } from "./fields.js";
import { fixtureOf, fixtureOnBoard } from "./fixture.js";
import { askBeforeLeaving, leaveBy } from "./leaving.js";
import { keeper, opening } from "./table.js";

/** @import { Player, RoundItem } from "../outbox/types.js" */
/** @import { Row, View } from "../outbox/view.js" */
/** @import { Fields } from "./fields.js" */

export const outbox = new Outbox(opening.league);

/** What a panel may ask of whatever sends the outbox. */
export const sending = { again: () => {} };

/** @type {Player[]} Newcomers who take over a player's former name, as the scorer has said on this page. */
export const namesakes = [];

keeper.viewOf = (id) => viewOf(outbox.ledger, id);
keeper.leaveBy = (control) => (outbox.isStored ? leaveBy(control) : sayUnstored());
keeper.cancelParty = (view) => cancelParty(outbox, view);

keeper.standingOf = (view) => {
  const { facts, isOnServer, trouble } = view;
  const ledger = outbox.ledger;
  const { items } = ledger;
  const mark = trouble ? _("Needs your answer") : format(_("Not sent: %d"), items.length);
  return {
    next: nextOf(ledger, view),
    reopened: isOnServer ? facts.reopened : unsentAfter(ledger, view)?.inPlay && facts.follows,
    fixture: fixtureOnBoard(fixtureOf(ledger, view), view),
    unsent: items.length ? mark : "",
    is_stuck: Boolean(trouble) || items.some(({ refused }) => refused),
  };
};

keeper.seated = () => {
  const { parties, items } = outbox.ledger;
  const starts = items.filter((item) => item.kind === "start");
  return [...[...starts, ...parties].flatMap(({ seats }) => seats.flat()), ...namesakes];
};

keeper.startParty = (follows, setup) => {
  const start = startItem(follows, setup);
  outbox.change((items) => [...items, start]);
  return start.id;
};

keeper.eraseRound = (view, row) => eraseRound(outbox, view, row);

keeper.saveRound = ({ view: then, after, corrects }, fields) => {
  const present = () => keeper.viewOf(then.id) ?? then;
  const view = present();
  if (corrects) {
    if (!isUnchanged(corrects, fields)) correctRound(outbox, view, corrects, fields);
  } else {
    const item = roundItem(view, after, fields, then.facts);
    const repeats = justArrivedLike(view, item);
    outbox.change((items) => [...items, repeats ? { ...item, repeats } : item]);
    const isTwin = !repeats && !present().rounds.some(({ id }) => id === item.id);
    if (isTwin) toast(_("That round had been entered already."));
  }
  if (!outbox.isStored) sayUnstored();
};

function sayUnstored() {
  toast(_("This browser cannot store rounds. Keep the page open until they are sent."));
}

askBeforeLeaving(() => !outbox.isStored);

/**
 * Correcting a round that is on its way would log it as deleted. A refused one is worth another try.
 * @param {Row} row
 * @param {Fields} fields
 */
const isUnchanged = (row, fields) =>
  !row.item?.refused && JSON.stringify(row.fields) === JSON.stringify(fields);

/**
 * An equal round among those that end the sheet and that another phone has only just entered.
 * @param {View} view
 * @param {RoundItem} item
 */
function justArrivedLike({ facts, table, rounds }, { after, fields }) {
  if (rounds[rounds.length - 1]?.id !== after) return undefined;
  const { ownRounds, arrivals } = outbox.known;
  const isAnothers = (/** @type {Row} */ { id }) => isJustNow(arrivals[id] ?? 0) && !ownRounds.includes(id);
  const isTypedHere = (/** @type {Row} */ { id }) =>
    facts.rounds.some((row) => "twinOf" in row && row.twinOf === id && ownRounds.includes(row.id));
  const arrived = rounds.slice(rounds.map(isAnothers).lastIndexOf(false) + 1);
  const played = readRound(fields, table);
  return arrived.find((row) => !isTypedHere(row) && scoreAlike(facts.rules, table, row.played, played))?.id;
}
