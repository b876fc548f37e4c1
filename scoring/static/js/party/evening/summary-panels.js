// How an evening went: the series on the board, the summary, and the pictures for a chat.

import { offerCard } from "../../card/offering.js";
import { seriesOf } from "../../evening/series.js";
import { eveningCard, summaryMarkup } from "../../evening/wording.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import { describeResult, sideLabel } from "../../wording/rounds.js";
import { addressOf, boardParts, byId, keeper, opening, panels, shownView } from "../table.js";

/** @import { Card } from "../../card/picture.js" */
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
  const { goats, winners, dry, records } = tally;
  /** @param {number} side */
  const markOf = (side) => (goats.includes(side) ? "goat" : winners.includes(side) ? "cup" : undefined);
  const goatNames = goats.flatMap((side) => names[side]);
  const remarks = [
    dry.length && _("Dry win"),
    tally.isEarly && _("Finished early"),
    !records && _("Nobody kept the records."),
  ];
  return {
    title: opening.leagueName,
    subtitle: facts.when,
    heading: goatNames.length > 1 ? _("Goats") : _("Goat"),
    names: goatNames,
    figure: "goat",
    score: records?.join(" : "),
    rows: names.map((side, index) => ({
      label: sideLabel(side),
      value: String(records?.[index] ?? ""),
      mark: markOf(index),
    })),
    footer: remarks.filter(Boolean).join(" · "),
    text: [`${opening.leagueName}, ${facts.day}`, ...describeResult(tally, names)].join("\n"),
    fileName: `kozel-${facts.day}.png`,
  };
}

/**
 * @param {string} key
 * @param {(view: View) => Card | null} cardOf
 */
function addCardPanel(key, cardOf) {
  panels.set(key, () => {
    const view = shownView();
    const card = view && cardOf(view);
    if (!card) return null;
    offerCard(byId("card"), card);
    return { key, section: byId("card-panel") };
  });
}

addCardPanel("card", partyCard);
addCardPanel("evening-card", (view) => eveningCard(keeper.eveningOf(view), opening.leagueName));

panels.set("evening", () => {
  const view = shownView();
  if (!view || view.isDeleted) return null;
  const parties = keeper.eveningOf(view);
  const markup = fill("party/evening/summary.html", {
    title: _("The evening’s summary"),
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
