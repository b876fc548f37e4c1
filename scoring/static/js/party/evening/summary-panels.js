// How an evening went: the series on the board, the summary, and the pictures for a chat.

import { offerCard } from "../../card/offering.js";
import { seriesOf } from "../../evening/series.js";
import { eveningCard, summaryMarkup } from "../../evening/wording.js";
import { eveningIn } from "../../season/periods.js";
import { caveatOf } from "../../season/wording.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import { describeResult, sideLabel, whyByGoat } from "../../wording/rounds.js";
import {
  addressOf,
  boardParts,
  byId,
  keeper,
  opening,
  panelQuery,
  panels,
  shownPanel,
  shownView,
} from "../table.js";

/** @import { Card } from "../../card/picture.js" */
/** @import { TableCard } from "../../card/table-picture.js" */
/** @import { View } from "../../outbox/view.js" */

/** @param {View} view */
const counts = ({ tally, isDeleted }) => tally.over && !isDeleted;

/**
 * The twin of scoring/party/wording/picture.py.
 * @param {View} view
 * @returns {Card | null}
 */
export function partyCard(view) {
  if (!counts(view)) return null;
  const { facts, names, tally } = view;
  const { goats, winners, dry, shown } = tally;
  /** @param {number} side */
  const markOf = (side) => (goats.includes(side) ? "goat" : winners.includes(side) ? "cup" : undefined);
  const goatNames = goats.flatMap((side) => names[side]);
  const remarks = [dry.length && _("Dry win"), tally.isEarly && _("Finished early"), whyByGoat(tally)];
  return {
    title: opening.leagueName,
    subtitle: facts.when,
    heading: goatNames.length > 1 ? _("Goats") : _("Goat"),
    names: goatNames,
    figure: "goat",
    score: shown?.join(" : "),
    rows: names.map((side, index) => ({
      label: sideLabel(side),
      value: String(shown?.[index] ?? ""),
      mark: markOf(index),
    })),
    footer: remarks.filter(Boolean).join(" · "),
    text: [`${opening.leagueName}, ${facts.day}`, ...describeResult(tally, names)].join("\n"),
    fileName: `kozel-${facts.day}.png`,
  };
}

const cardCaveat = Object.assign(document.createElement("p"), { className: "caveat" });

/**
 * @param {Card | TableCard | null} card
 * @param {string} caveat Such as how fresh its figures are.
 */
export function cardPanel(card, caveat = "") {
  if (!card) return null;
  cardCaveat.textContent = caveat;
  byId("card").before(cardCaveat);
  offerCard(byId("card"), card);
  return { key: shownPanel(), section: byId("card-panel") };
}

/** The evening that the panel's query names, from the season's lines alone, or else the shown party's. */
function shownEvening() {
  const day = panelQuery().get("day");
  if (day) {
    const season = keeper.season();
    return { day, parties: eveningIn(season.lines, day), caveat: caveatOf(season, day) };
  }
  const view = shownView();
  return { parties: view && !view.isDeleted ? keeper.eveningOf(view) : [] };
}

panels.set("card", () => {
  const view = shownView();
  return cardPanel(view && partyCard(view));
});

panels.set("evening-card", () => {
  const { parties, caveat } = shownEvening();
  return cardPanel(eveningCard(parties, opening.leagueName), caveat);
});

panels.set("evening", () => {
  const { day, parties, caveat } = shownEvening();
  if (!parties.length) return null;
  const markup = fill("party/evening/summary.html", {
    title: _("The evening’s summary"),
    day,
    caveat,
    has_card: parties.some(({ state }) => state === "finished"),
    summary: summaryMarkup(parties, addressOf),
  });
  return { key: "evening", markup };
});

boardParts.push((view) => {
  if (view.isDeleted) return {};
  const wins = seriesOf(keeper.eveningOf(view), view.id);
  const links = { has_card: counts(view), news: counts(view) && keeper.newsOf(view) };
  return {
    series: wins && { label: _("Series"), score: wins.join(":") },
    summary_links: view.inPlay ? null : fill("party/evening/_summary_links.html", links),
  };
});
