// Keeps a board readable, whoever has drawn it: names that fit, and the right round in sight.

import { shortenNames } from "./short-names.js";

let drawn = { party: "", last: "" };

/**
 * A round that is being read stays open, until the party ends or a scorer needs to see a new round.
 * @param {{isWatched?: boolean}} [how]
 */
export function showDrawn({ isWatched = false } = {}) {
  shortenNames(document.body);
  const board = /** @type {HTMLElement} */ (document.getElementById("board"));
  const before = drawn;
  drawn = { party: location.href.split("#")[0], last: board.dataset.last ?? "" };
  if (drawn.party !== before.party || drawn.last === before.last) return;
  const hasEnded = board.matches(".ended");
  if (isWatched && !hasEnded) return;
  document.querySelector(".round[open]")?.removeAttribute("open");
  document.querySelector(".sheet")?.scrollTo(0, 0);
  if (hasEnded) scrollTo(0, 0);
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
