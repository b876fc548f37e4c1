// One player's results in a period, and how two people stand.

import { partiesInWords } from "../evening/wording.js";
import { keeper, panelQuery, panels } from "../party/table.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { meetingsOf } from "./meetings.js";
import { keyOf, sideOf, spellingIn } from "./people.js";
import { linesIn } from "./periods.js";
import { onTap, panelWith, partyList, periodChoice, shownPeriod, thisPanelWith } from "./screen.js";
import { averageOf, shareOf, totalsOf } from "./table.js";
import { caveatOf } from "./wording.js";

/** @import { Meetings } from "./meetings.js" */
/** @import { Line } from "./types.js" */

const MEETINGS_SHOWN = 12;

/**
 * @param {Line[]} lines
 * @param {string} name
 * @param {(other: string) => {name: string, panel: string}} linkTo
 */
function playersResults(lines, name, linkTo) {
  const totals = totalsOf(lines).get(keyOf(name));
  if (!totals) return {};
  const { partners, opponents } = meetingsOf(lines, name);
  const shown = panelQuery().get("people") ? Infinity : MEETINGS_SHOWN;
  /** @type {(title: string, all: Meetings[]) => object} */
  const listOf = (title, all) => ({
    title,
    rows: all.slice(0, shown).map((row) => ({ ...row, ...linkTo(row.name) })),
    everyone: all.length > shown && thisPanelWith({ people: "all" }),
  });
  const decimals = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return {
    totals,
    share: shareOf(totals),
    average: averageOf(totals)?.toLocaleString(document.documentElement.lang, decimals) ?? "–",
    lists: [listOf(_("Partners"), partners), listOf(_("Opponents"), opponents)],
  };
}

/**
 * @param {Line[]} lines
 * @param {string} name
 * @param {string} other
 */
function resultsOfTwo(lines, name, other) {
  const { partners, opponents } = meetingsOf(lines, name);
  /** @type {(title: string, all: Meetings[], forWins: string, forLosses: string) => object[]} */
  const scoreOf = (title, all, forWins, forLosses) =>
    all
      .filter((row) => keyOf(row.name) === keyOf(other))
      .map(({ played, won, lost }) => ({
        title,
        count: partiesInWords(played),
        halves: [
          { label: forWins, count: won },
          { label: forLosses, count: lost },
        ],
      }));
  return {
    scores: [
      ...scoreOf(_("Against each other"), opponents, name, other),
      ...scoreOf(_("Together"), partners, _("Won"), _("Lost")),
    ],
  };
}

panels.set("player", () => {
  const season = keeper.season();
  const period = shownPeriod(season);
  const spell = spellingIn(season.lines);
  const [name, other] = ["name", "other"].map((part) => spell(panelQuery().get(part) ?? ""));
  if (!name) return null;
  const people = other ? [name, other] : [name];
  const lines = linesIn(season.lines, period).filter((line) => people.every((one) => sideOf(line, one) >= 0));
  /** @param {string} each */
  const linkTo = (each) => ({
    name: spell(each),
    panel: panelWith("player", { name, other: spell(each), period: period.key }),
  });
  const title = people.join(" · ");
  const markup = fill("season/player.html", {
    title,
    caveat: caveatOf(season, period.first),
    ...periodChoice(season, period),
    ...(other ? resultsOfTwo(lines, name, other) : playersResults(lines, name, linkTo)),
    ...partyList(lines),
  });
  return { key: `player ${title}`, markup, onTap };
});
