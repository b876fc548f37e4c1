// The names that the page can offer.

import { nameKey } from "./panels/setup-form.js";
import { byId, keeper, shownView } from "./table.js";

/** @import { Player } from "../outbox/types.js" */
/** @import { Rules } from "../rules/rounds.js" */

/**
 * @typedef {object} Names See party/views/panels.py.
 * @property {Player[]} players Those who played lately come first.
 * @property {string[]} waited They have only stood in a queue.
 * @property {Rules[]} rules Those that have names.
 * @property {{name: string, holder: {id: number, name: string}}[]} formerNames
 */

/** @type {Names} The league's, as the page was last told of them. */
export const names = JSON.parse(byId("names").textContent ?? "");

/** @type {Player[]} Newcomers who take over a player's former name, as the scorer has said on this page. */
export const namesakes = [];

/** By the keys of their names: whoever waits or has sat down here, and the league. */
export function knownPlayers() {
  const view = shownView();
  const waiting = [...(view ? keeper.queueOf(view).waiting : []), ...names.waited];
  // A party that the phone kept from before a renaming has the old name.
  const seated = keeper
    .seated()
    .filter(({ id, name }) => name && !names.players.some((player) => player.id === id));
  /** @type {Player[]} */
  const all = [...waiting.map((name) => ({ id: null, name })), ...seated, ...namesakes, ...names.players];
  return new Map(all.map((player) => [nameKey(player.name), player]));
}
