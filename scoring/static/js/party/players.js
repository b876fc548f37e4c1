// The names that the page can offer.

import { nameKey } from "./panels/setup-form.js";
import { keeper, shownView } from "./table.js";

/** @import { Player } from "../outbox/types.js" */

/**
 * The league as the page was told of it, those who played lately first. A watcher is told of nobody.
 * @returns {Player[]}
 */
export const roster = () => JSON.parse(document.getElementById("players")?.textContent ?? "[]");

/** By the keys of their names: whoever waits or has sat down here, and the league. */
export function knownPlayers() {
  const view = shownView();
  /** @type {Player[]} */
  const waiting = view ? keeper.queueOf(view).waiting.map((name) => ({ id: null, name })) : [];
  const listed = roster();
  // A party that the phone kept from before a renaming has the old name.
  const seated = keeper.seated().filter(({ id }) => !listed.some((player) => player.id === id));
  return new Map([...waiting, ...seated, ...listed].map((player) => [nameKey(player.name), player]));
}
