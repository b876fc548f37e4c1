// The party page, which holds a whole evening: it starts the parts.

import { morph } from "../morph.js";
import { factsOf } from "../outbox/outbox.js";
import { fill } from "../stencils.js";
import { _ } from "../wording/catalog.js";
import { BUTTON_HANDLERS, startParty } from "./buttons.js";
import { drawParty } from "./drawing.js";
import { resumeDraft } from "./entering.js";
import { fixtureOf } from "./fixture.js";
import { outbox } from "./outbox-keeper.js";
import { announceRemoteChanges, noteRemoteChanges } from "./remote-changes.js";
import { connect, keepPageOffline } from "./server.js";
import { byId, draw, keeper, onDraw, opening, shownView } from "./table.js";
import { followTable } from "./watching.js";

/** The page may be a copy that the service worker kept, and then what the phone knows is newer. */
function keepOpeningFacts() {
  const { facts, roundAges } = opening;
  const known = facts && factsOf(outbox.known, facts.id);
  if (!facts || (known && known.at >= facts.at && "kept" in document.body.dataset)) return;
  const then = known ? keeper.viewOf(facts.id) : null;
  outbox.keep(facts, facts.id, roundAges);
  // After a correction made on this phone, the server's own message says what changed.
  if (!document.querySelector(".toast")) noteRemoteChanges(then);
}

/** @param {string} [tournament] The page may have been opened for a party that is in none, or in another. */
function leadBackTo(tournament) {
  const [back, title] = Array.from(document.querySelectorAll(".bar a"));
  // With no signal the page is a kept copy, and the list that it once came from cannot be opened.
  const list = "kept" in document.body.dataset ? "" : opening.cameFrom;
  title.setAttribute("href", tournament ?? opening.league);
  back.setAttribute("href", list || tournament || opening.league);
  title.textContent = tournament ? _("Tournament") : _("League");
}

BUTTON_HANDLERS.nextInFixture = (view) => startParty(view.id, fixtureOf(outbox.ledger, view) ?? view.facts);
outbox.listen((cause) => {
  if (cause === "server") noteRemoteChanges();
  draw();
});
onDraw(() => {
  const view = shownView();
  if (view) {
    drawParty(view);
    leadBackTo(fixtureOf(outbox.ledger, view)?.address);
    announceRemoteChanges(view);
    followTable(view);
  } else {
    morph(byId("board"), fill("party/_missing.html", { league_path: opening.league }));
  }
});
keepOpeningFacts();
const sender = connect();
draw();
resumeDraft();
sender.send();
keepPageOffline();
