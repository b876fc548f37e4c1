// The table for a period, and its picture.

import { cardPanel } from "../party/evening/summary-panels.js";
import { keeper, opening, panels } from "../party/table.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { linesIn } from "./periods.js";
import { onTap, panelWith, periodChoice, shownPeriod } from "./screen.js";
import { tableOf } from "./table.js";
import { caveatOf, figureHeading, figureOf, placesInWords, tableCard, whyUnplaced } from "./wording.js";

panels.set("standings", () => {
  const season = keeper.season();
  const period = shownPeriod(season);
  const { rows, least } = tableOf(season, period);
  const firstUnplaced = rows.find(({ place }) => !place);
  const query = { period: period.key };
  const markup = fill("season/standings.html", {
    title: _("Standings"),
    caveat: caveatOf(season, period.first),
    ...periodChoice(season, period),
    places_by: placesInWords(season),
    figure_heading: figureHeading(season),
    columns: figureHeading(season) ? 5 : 4,
    rows: rows.map((row) => ({
      ...row,
      figure: figureOf(season, row),
      is_first: row.place === 1,
      why_unplaced: row === firstUnplaced && whyUnplaced(season, least),
      panel: panelWith("player", { name: row.name, ...query }),
    })),
    has_nameless: linesIn(season.lines, period).some(
      ({ state, sides }) => state === "finished" && !sides[0].length,
    ),
    has_parties: season.lines.some(({ state }) => state === "finished"),
    picture: panelWith("standings-card", query),
    history: panelWith("history", query),
    more: season.more.standings,
  });
  return { key: "standings", markup, onTap };
});

panels.set("standings-card", () => {
  const season = keeper.season();
  const period = shownPeriod(season);
  return cardPanel(tableCard(season, period, opening.leagueName), caveatOf(season, period.first));
});
