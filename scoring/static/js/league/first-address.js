// The kept shell stands in for any of the league's pages. This opens the app's own screen for that address.

import { toast } from "../app.js";
import { addressOf, byId, opening, shownId } from "../party/table.js";
import { _ } from "../wording/catalog.js";
import { heldSeason } from "./catching-up.js";

const [path, query] = [location.pathname, new URLSearchParams(location.search)];

/**
 * Empty for a party or the first screen, and null where the app has nothing like the page.
 * @param {string} page The address after the league's, or after the party's.
 */
function panelFor(page) {
  const period = query.get("period") || "all";
  const name = heldSeason()?.roster.names[Number(page.match(/^players\/(\d+)\/$/)?.[1])];
  if (name) return `player?${new URLSearchParams({ name, period })}`;
  /** @type {Record<string, string>} */
  const panels = shownId()
    ? { "menu/": "menu", "rules/": "rules", "queue/": "queue", "picture/": "card", "evening/": "evening" }
    : {
        "app/": "",
        "new/": ["paper", "finished"].find((kind) => kind === query.get("kind")) ?? "",
        "standings/": `standings?${new URLSearchParams({ period })}`,
        "standings/picture/": `standings-card?${new URLSearchParams({ period })}`,
        "history/": "history",
      };
  return page ? (panels[page] ?? null) : "";
}

/** The phone has fewer periods than the server, and no table of pairs. */
const asksForMore = () =>
  ["of", "from", "to"].some((key) => query.get(key)) ||
  !/^(|all|week|month|season-\d+)$/.test(query.get("period") ?? "");

/** From the server's form, which found no signal. */
function fillInTyped() {
  const { elements } = /** @type {HTMLFormElement} */ (byId("new-party"));
  for (const [name, value] of query) Object.assign(elements.namedItem(name) ?? {}, { value });
  byId("id_name1").dispatchEvent(new Event("input", { bubbles: true }));
  toast(_("No signal, but this phone can keep the score by itself. Tap Start again."));
}

export function openOwnScreen() {
  const above = addressOf(shownId());
  const panel = panelFor(path.slice(above.length));
  // These wait until the first screen is drawn, which empties the form and clears all messages.
  if (query.has("switch") && panel === "") setTimeout(fillInTyped);
  else if (panel === null || (panel && asksForMore()))
    setTimeout(() => toast(_("That page needs a signal. Here is what this phone holds.")));
  // A league's own address stays, so that a reload with a signal opens that page. A party's links need its own.
  const address = above === opening.league ? path + location.search : above;
  const own = panel ? `#${panel}` : "";
  history.replaceState(history.state, "", address + (location.hash || own));
}
