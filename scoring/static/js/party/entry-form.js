// The entry form for a party's table and rules. The twin of `EntryForm` in scoring/party/forms/entry.py.

import { LAST_TILES, SET } from "../rules/hands.js";
import { countsPartner, pricedTwelves, pricesLoneTiles, sideSize } from "../rules/rounds.js";
import { finishOf } from "../rules/settings.js";
import { fill } from "../stencils.js";
import { _, format } from "../wording/catalog.js";
import { endingLabel, isNameless, sideLabel } from "../wording/rounds.js";
import { endingText } from "./fields.js";

/** @import { View } from "../outbox/view.js" */
/** @import { Fields } from "./fields.js" */

/**
 * @param {View} view
 * @param {Fields} typed
 */
export function entryFormOf(view, typed) {
  const { facts, table } = view;
  // With no names a pair has one field, and can ask for two when a partner holds a tile with a price.
  const offersEachHand = table.pairs && isNameless(facts) && pricesLoneTiles(facts.rules);
  const hasTotals = !("hand0b" in typed || "hand1b" in typed);
  return fill("party/_entry.html", {
    action: "rounds/",
    here: "./",
    endings: endingsOf(view, typed.ending),
    hands: handsOf(view, typed).map((hand) => ({ ...hand, value: typed[hand.name], shown: true })),
    each_hand: offersEachHand && hasTotals && `ending=${typed.ending}&hand0b=&hand1b=`,
    asks_six: pricedTwelves(facts.rules),
    last_tiles: lastTilesOf(view, typed.last),
    keys: "123456789+0",
    tiles: SET,
  });
}

/**
 * Those that the rules give a meaning, and the one that the round has anyway.
 * @param {View} view
 * @param {string} chosen
 */
const lastTilesOf = ({ facts, table }, chosen) =>
  LAST_TILES.filter((tile) => tile === chosen || finishOf(facts.rules, table.sides, tile)).map((tile) => ({
    tile,
    is_chosen: tile === chosen,
  }));

/**
 * A pair with names is offered as a whole only if it is chosen already.
 * @param {View} view
 * @param {string} chosen
 */
function endingsOf({ names, table }, chosen) {
  const seats = table.pairs ? [0, 1, null] : [null];
  const outs = names.flatMap((_names, out) => seats.map((seat) => ({ out, seat })));
  const isByPlayer = names[0].length === 2;
  const offered = outs.filter(
    ({ out, seat }) => (seat !== null) === isByPlayer || endingText(out, seat) === chosen,
  );
  return [...offered, { out: null, seat: null }].map(({ out, seat }) => ({
    value: endingText(out, seat),
    label: endingLabel(out, seat, names),
    partner:
      out === null || seat === null || !isByPlayer
        ? _("Partner")
        : format(_("%s (partner)"), names[out][1 - seat]),
    is_chosen: endingText(out, seat) === chosen,
  }));
}

/**
 * @param {View} view
 * @param {Fields} typed
 * @returns {{name: string, label: string, side: number | string, one_player: boolean}[]}
 */
function handsOf({ names, table, facts }, typed) {
  const hands = names.flatMap((players, side) => {
    const [first, second] = [`hand${side}`, `hand${side}b`];
    const asksEach =
      table.pairs &&
      (typed[first] || second in typed
        ? second in typed
        : pricesLoneTiles(facts.rules) && !isNameless(facts));
    const each = players.length === 2 ? players : [`${players[0]} 1`, `${players[0]} 2`];
    const labels = asksEach ? each : [sideLabel(players)];
    const one_player = labels.length === sideSize(table);
    return labels.map((label, seat) => ({ name: seat ? second : first, label, side, one_player }));
  });
  const partner = { name: "partner", label: "", side: "partner", one_player: true };
  return countsPartner(table, facts.rules) || typed.partner ? [...hands, partner] : hands;
}
