// The party page, which holds a whole evening: it starts the parts.

import { keepSeasonFresh } from "../league/catching-up.js";
import { openOwnScreen } from "../league/first-address.js";
import "../league/season-keeper.js";
import { morph } from "../morphing.js";
import { factsOf } from "../outbox/outbox.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { BUTTON_HANDLERS, startParty } from "./buttons.js";
import { drawParty } from "./drawing.js";
import { resumeDraft } from "./entering.js";
import { fixtureOf } from "./fixture.js";
import { bringToTable, outbox } from "./outbox-keeper.js";
import { announceRemoteChanges, noteRemoteChanges } from "./remote-changes.js";
import { connect } from "./server.js";
import { byId, draw, keeper, onDraw, opening, shownId, shownView } from "./table.js";

/** The shell that the service worker keeps has none. */
function keepOpeningFacts() {
  const { facts, roundAges } = opening;
  if (!facts) return;
  const known = factsOf(outbox.known, facts.id);
  const then = known ? keeper.viewOf(facts.id) : null;
  outbox.keep(facts, facts.id, roundAges);
  // After a correction made on this phone, the server's own message says what changed.
  if (!document.querySelector(".toast")) noteRemoteChanges(then);
}

/** @param {string} [tournament] The page may have been opened for a party that is in none, or in another. */
function leadBackTo(tournament) {
  const [back, title, heading] = Array.from(document.querySelectorAll(".bar > a, .bar-title, main > h1"));
  title.setAttribute("href", tournament ?? opening.league);
  back.setAttribute("href", shownId() ? opening.cameFrom || tournament || opening.league : "/");
  const above = tournament ? _("Tournament") : _("League");
  title.textContent = shownId() ? above : opening.leagueName;
  heading.textContent = shownId() ? _("Party") : opening.leagueName;
}

BUTTON_HANDLERS.nextInFixture = (view) => startParty(view.id, fixtureOf(outbox.ledger, view) ?? view.facts);
outbox.listen((cause) => {
  if (cause === "server") noteRemoteChanges();
  draw();
});
onDraw(() => {
  if (shownId()) bringToTable(shownId());
  const view = shownView();
  if (view) {
    // First, since drawParty lays the page out.
    leadBackTo(fixtureOf(outbox.ledger, view)?.address);
    drawParty(view);
    announceRemoteChanges(view);
  } else if (!shownId()) {
    leadBackTo();
    document.title = opening.leagueName;
  } else {
    morph(byId("board"), fill("party/_missing.html", { league_path: opening.league }));
  }
});
keepOpeningFacts();
if (!opening.facts) openOwnScreen();
const sender = connect();
keepSeasonFresh();
draw();
resumeDraft();
sender.send();
