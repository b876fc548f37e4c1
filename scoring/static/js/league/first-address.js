// The kept shell stands in for any of the league's pages. This opens the app's own screen for that address.

import { toast } from "../app.js";
import { addressOf, opening, shownId } from "../party/table.js";
import { _ } from "../wording/catalog.js";
import { heldSeason } from "./catching-up.js";

/**
 * Empty for a party or the first screen, and null where the app has nothing like the page.
 * @param {string} page The address after the league's, or after the party's.
 * @param {URLSearchParams} query
 */
function panelFor(page, query) {
  const period = query.get("period") ?? "";
  const name = heldSeason()?.roster.names[Number(page.match(/^players\/(\d+)\/$/)?.[1])];
  if (name) return `player?${new URLSearchParams({ name, period })}`;
  /** @type {Record<string, string>} */
  const panels = shownId()
    ? { "menu/": "menu", "rules/": "rules", "queue/": "queue", "picture/": "card", "evening/": "evening" }
    : {
        "app/": "",
        "new/": ["paper", "finished"].find((kind) => kind === query.get("kind")) ?? "",
        "standings/": `standings?${new URLSearchParams({ period })}`,
        "history/": "history",
      };
  return page ? (panels[page] ?? null) : "";
}

export function openOwnScreen() {
  const above = addressOf(shownId());
  const panel = panelFor(location.pathname.slice(above.length), new URLSearchParams(location.search));
  // Once the first screen is drawn, which clears all messages.
  if (panel === null) setTimeout(() => toast(_("That page needs a signal. Here is what this phone holds.")));
  // A league's own address stays, so that a reload with a signal opens that page. A party's links need its own.
  const address = above === opening.league ? location.pathname + location.search : above;
  const own = panel ? `#${panel}` : "";
  history.replaceState(history.state, "", address + (location.hash || own));
}
