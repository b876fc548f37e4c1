// All that is not sent, to read, copy and discard. It needs no facts, so it works in a closed league too.

import { toast } from "../app.js";
import { _, format } from "../wording/catalog.js";
import { itemsByParty } from "./by-party.js";
import { discardItems, roundsIn } from "./discarding.js";
import { lastHeardOf } from "./outbox.js";

/** @import { Outbox } from "./outbox.js" */
/** @import { Item } from "./types.js" */

/** @type {Intl.DateTimeFormatOptions} */
const DAY_AND_TIME = { day: "2-digit", month: "2-digit", hour: "2-digit", minute: "2-digit" };

/**
 * What `outbox/_listing.html` shows.
 * @param {Outbox[]} outboxes
 */
export function listingOf(outboxes) {
  const parties = outboxes.flatMap(({ league, ledger }) => {
    // A phone that has lost its link can answer no question.
    const lostRights = lastHeardOf(ledger)?.lostRights;
    return [...itemsByParty(ledger)].map(([id, entries]) => {
      return {
        id,
        address: `${league}p/${id}/`,
        title: entries.find(({ title }) => title)?.title ?? _("Party"),
        time: new Date(entries[0].at).toLocaleString("uk", DAY_AND_TIME),
        refusal: lostRights || entries.map(refusalOf).find(Boolean),
        needs_link: Boolean(lostRights) || entries.some(({ refused }) => refused?.reason === "access"),
        entries: entries.map((item) => ({ ...item, discarding: discardingOf(item) })),
      };
    });
  });
  return {
    parties,
    needs_link: parties.some(({ needs_link }) => needs_link),
    goes_by_itself: !parties.some(({ refusal }) => refusal),
    is_in_safari: "standalone" in navigator && !navigator.standalone,
    text: parties
      .map(({ title, time, entries }) => [title, time, ...entries.map(({ text }) => text)].join("\n"))
      .join("\n\n"),
  };
}

/**
 * Discarding a request to erase or change something erases nothing, so its button must not say so.
 * @param {Item} item
 */
function discardingOf({ kind, refused, isDiscard }) {
  if (isDiscard && !refused) return "";
  if (kind === "start") return _("Discard the party");
  if (kind === "round" || kind === "settle") return _("Discard");
  return refused ? _("Understood") : _("Never mind");
}

/** @param {Item} item */
function refusalOf(item) {
  const { refused } = item;
  if (refused?.reason === "access" || refused?.reason === "refused") return refused.message;
  return refused || (item.kind === "round" && item.repeats)
    ? _("It waits for your answer in the party.")
    : "";
}

/**
 * @param {Outbox[]} outboxes
 * @param {string} id An item's, or "all".
 */
export function discard(outboxes, id) {
  const count = () => outboxes.flatMap(({ items }) => items.flatMap(roundsIn)).length;
  const roundsBefore = count();
  const restorers = outboxes.map((outbox) => discardItems(outbox, (item) => id === "all" || item.id === id));
  const rounds = roundsBefore - count();
  const said = rounds ? format(_("Rounds discarded: %d"), rounds) : _("Taken off the list.");
  toast(said, _("Take back"), () => {
    for (const restore of restorers) restore();
  });
}
