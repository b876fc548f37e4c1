// The party page's keeper where there is a server: what the scorer does goes into the league's outbox.

import { toast } from "../app.js";
import { cancelParty, correctRound, eraseRound, roundItem, startItem } from "../outbox/deeds.js";
import { isJustNow, Outbox } from "../outbox/outbox.js";
import { nextOf, viewOf } from "../outbox/view.js";
import { scoreAlike } from "../rules/step.js";
import { _, format } from "../wording/catalog.js";
import { readRound } from "./fields.js";
import { fixtureOf, fixtureOnBoard } from "./fixture.js";
import { leaveBy } from "./leaving.js";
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
keeper.leaveBy = leaveBy;
keeper.cancelParty = (view) => cancelParty(outbox, view);

keeper.standingOf = (view) => {
  const { facts, isOnServer, trouble } = view;
  const ledger = outbox.ledger;
  const { items } = ledger;
  const isReopened = () => facts.follows && viewOf(ledger, facts.follows)?.inPlay;
  const mark = trouble ? _("Needs your answer") : format(_("Not sent: %d"), items.length);
  return {
    next: nextOf(ledger, view),
    reopened: isOnServer ? facts.reopened : isReopened() && facts.follows,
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

keeper.eraseRound = (view, row) => {
  const putBack = eraseRound(outbox, view, row);
  toast(format(_("Round %d deleted."), view.rounds.indexOf(row) + 1), _("Take back"), putBack);
};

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
  if (!outbox.isStored) toast(_("This browser cannot store rounds. Keep the page open until they are sent."));
};

/**
 * Correcting a round that is on its way would log it as deleted. A refused one is worth another try.
 * @param {Row} row
 * @param {Fields} fields
 */
const isUnchanged = (row, fields) =>
  !row.item?.refused && JSON.stringify(row.fields) === JSON.stringify(fields);

/**
 * The round before this one, if it is equal and another phone has only just entered it.
 * @param {View} view
 * @param {RoundItem} item
 */
function justArrivedLike({ facts, table, rounds }, { after, fields }) {
  const last = rounds[rounds.length - 1];
  const { ownRounds, arrivals } = outbox.known;
  if (last?.id !== after || !isJustNow(arrivals[last.id] ?? 0)) return undefined;
  const twins = facts.rounds.filter((row) => "twinOf" in row && row.twinOf === last.id);
  const isOwn = [last, ...twins].some(({ id }) => ownRounds.includes(id));
  return !isOwn && scoreAlike(facts.rules, table, last.played, readRound(fields, table))
    ? last.id
    : undefined;
}
