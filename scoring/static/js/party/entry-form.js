// The entry form for a party's table and rules. The twin of `EntryForm` in scoring/party/forms/entry.py.

import { SET } from "../rules/hands.js";
import { countsPartner, pricesLoneSix, pricesLoneTiles } from "../rules/rounds.js";
import { fill } from "../stencils.js";
import { _, format } from "../wording/catalog.js";
import { endingLabel, sideLabel } from "../wording/rounds.js";
import { endingText } from "./fields.js";

/** @import { View } from "../outbox/view.js" */
/** @import { Fields } from "./fields.js" */

/**
 * @param {View} view
 * @param {Fields} typed
 */
export function entryFormOf(view, typed) {
  return fill("party/_entry.html", {
    action: "rounds/",
    here: "./",
    endings: endingsOf(view, typed.ending),
    hands: handsOf(view, typed).map((hand) => ({ ...hand, value: typed[hand.name], shown: true })),
    asks_six: pricesLoneSix(view.facts.rules) && ["6-6"],
    keys: "123456789+0",
    tiles: SET,
  });
}

/**
 * A pair as a whole is offered only if it is chosen already.
 * @param {View} view
 * @param {string} chosen
 */
function endingsOf({ names, table }, chosen) {
  const seats = table.pairs ? [0, 1, null] : [null];
  const outs = names.flatMap((_names, out) => seats.map((seat) => ({ out, seat })));
  const offered = outs.filter(
    ({ out, seat }) => !table.pairs || seat !== null || endingText(out, seat) === chosen,
  );
  return [...offered, { out: null, seat: null }].map(({ out, seat }) => ({
    value: endingText(out, seat),
    label: endingLabel(out, seat, names),
    partner: out === null || seat === null ? _("Partner") : format(_("%s (partner)"), names[out][1 - seat]),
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
      table.pairs && (typed[first] || second in typed ? second in typed : pricesLoneTiles(facts.rules));
    const labels = asksEach ? players : [sideLabel(players)];
    const one_player = labels.length === players.length;
    return labels.map((label, seat) => ({ name: seat ? second : first, label, side, one_player }));
  });
  const partner = { name: "partner", label: "", side: "partner", one_player: true };
  return countsPartner(table, facts.rules) || typed.partner ? [...hands, partner] : hands;
}
