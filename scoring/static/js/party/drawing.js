// Draws the shown party: the board and the bar.

import { morph, morphBlocks, unchanged } from "../morphing.js";
import { fill } from "../stencils.js";
import { titleOf } from "../wording/rounds.js";
import { rulesChip } from "../wording/settings.js";
import { boardOf } from "./board.js";
import { showDrawn } from "./sheet-view.js";
import { addressOf, boardParts, byId, keeper, shownId } from "./table.js";

/** @import { View } from "../outbox/view.js" */
/** @import { Standing } from "./table.js" */

const appName = document.title.slice(document.title.lastIndexOf("·"));

/** @type {Map<string, string>} The markup of each round on the board, by its id. */
let drawnRows = new Map();

/** @param {View} view */
export function drawParty(view) {
  const standing = keeper.standingOf(view);
  if (view.id !== shownId()) history.replaceState(history.state, "", addressOf(view.id) + location.hash);
  const parts = boardParts.map((part) => part(view, standing));
  drawBoard(view, Object.assign({}, standing, ...parts));
  drawBar(view);
  document.body.classList.toggle("watching", !view.facts.canScore);
  showDrawn();
}

/**
 * @param {View} view
 * @param {Standing} standing
 */
function drawBoard(view, standing) {
  const before = drawnRows;
  drawnRows = new Map();
  const markup = boardOf(view, standing, (row, id) => {
    drawnRows.set(id, row.html);
    const element = before.get(id) === row.html && byId(`r-${id}`);
    return element ? unchanged(element) : row;
  });
  morphBlocks(byId("board"), markup);
}

/** @param {View} view */
function drawBar({ id, facts }) {
  const link = /** @type {Element} */ (document.querySelector(".rules-chip"));
  morph(link, fill("party/_rules_chip.html", { chip: rulesChip(facts.rules), here: addressOf(id) }));
  document.title = `${titleOf(facts)} ${appName}`;
}
