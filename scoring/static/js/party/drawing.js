// Draws the shown party: the board and the bar.

import { morph } from "../morph.js";
import { fill } from "../stencils.js";
import { titleOf } from "../wording/rounds.js";
import { rulesChip } from "../wording/settings.js";
import { boardOf } from "./board.js";
import { shortenNames } from "./short-names.js";
import { addressOf, boardParts, byId, keeper, shownId } from "./table.js";

/** @import { View } from "../outbox/view.js" */

const appName = document.title.slice(document.title.lastIndexOf("·"));

/** @type {View | null} */
let drawn = null;

/** @param {View} view */
export function drawParty(view) {
  const standing = keeper.standingOf(view);
  if (view.id !== shownId()) history.replaceState(history.state, "", addressOf(view.id) + location.hash);
  const parts = boardParts.map((part) => part(view, standing));
  morph(byId("board"), boardOf(view, Object.assign({}, standing, ...parts)));
  drawBar(view);
  document.body.classList.toggle("watching", !view.facts.canScore);
  shortenNames(document.body);

  const isSameParty = drawn?.id === view.id;
  if (isSameParty && byId("board").dataset.last !== (drawn?.rounds.slice(-1)[0]?.id ?? "")) showNewest(view);
  drawn = view;
}

/** @param {View} view */
function drawBar({ id, facts }) {
  const link = /** @type {Element} */ (document.querySelector(".rules-chip"));
  morph(link, fill("party/_rules_chip.html", { chip: rulesChip(facts.rules), here: addressOf(id) }));
  document.title = `${titleOf(facts)} ${appName}`;
}

/**
 * A round that is being read stays open, until a new one needs to be seen.
 * @param {View} view
 */
function showNewest({ inPlay }) {
  document.querySelector(".round[open]")?.removeAttribute("open");
  document.querySelector(".sheet")?.scrollTo(0, 0);
  if (!inPlay) scrollTo(0, 0);
}

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement && target.open && target.matches(".round"))) return;
    // Its top comes last, since a small screen may not hold it all.
    for (const part of [target, target.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
  },
  true,
);
addEventListener("resize", () => shortenNames(document.body));
