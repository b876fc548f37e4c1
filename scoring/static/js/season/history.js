// Past parties, by evening.

import { summarise } from "../evening/summary.js";
import { headlineOf } from "../evening/wording.js";
import { keeper, panels } from "../party/table.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { eveningIn } from "./periods.js";
import { onTap, panelWith, partyList, shownPeriod } from "./screen.js";
import { caveatOf } from "./wording.js";

/** @import { Line } from "./types.js" */

/**
 * It is of the whole evening, however much of it is listed.
 * @param {Line[]} lines
 * @param {string} day
 */
function headlineOn(lines, day) {
  const parties = eveningIn(lines, day);
  const summary = summarise(parties);
  return summary.finished ? headlineOf(parties, summary) : null;
}

panels.set("history", () => {
  const season = keeper.season();
  const { groups, older } = partyList(season.lines);
  const markup = fill("season/history.html", {
    title: _("History"),
    caveat: caveatOf(season, ""),
    // The table comes back as it was left.
    standings: panelWith("standings", { period: shownPeriod(season).key }),
    groups: groups.map((group) => ({ ...group, headline: headlineOn(season.lines, group.day) })),
    older,
    more: season.more.history,
  });
  return { key: "history", markup, onTap };
});
