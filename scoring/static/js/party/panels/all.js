// The panels that every visitor has: the menu, the rules card, the evening, what is not sent, and the questions.

import { discard, listingOf } from "../../outbox/listing.js";
import { lastHeardOf } from "../../outbox/outbox.js";
import { viewOf } from "../../outbox/view.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import "../evening/outbox-keeper.js";
import "../evening/all.js";
import { outbox, sending } from "../outbox-keeper.js";
import { draw, panels, show, shownView } from "../table.js";
import "./former-names.js";
import { onAsk, postponed } from "./frame.js";
import { menuPanel } from "./menu.js";
import { questionsIn } from "./questions.js";
import "./rules.js";

/** @import { Panel } from "../table.js" */

/**
 * If the shown party goes with it, the page turns to the last one that is left.
 * @param {string} id
 */
function discardHere(id) {
  const follows = shownView()?.facts.follows;
  discard([outbox], id);
  const ledger = outbox.ledger;
  const left = [follows, lastHeardOf(ledger)?.id].find((each) => each && viewOf(ledger, each));
  if (left && !shownView()) show(left, { inPlace: true });
}

/**
 * @param {string} key
 * @returns {Panel}
 */
const notSentPanel = (key) => ({
  key,
  markup: fill("party/panels/not_sent.html", {
    title: _("Not sent"),
    has_question: questionsIn(outbox.ledger).length > 0,
    ...listingOf([outbox]),
  }),
  onTap(asked) {
    if (asked.discard) discardHere(asked.discard);
    if ("sendAgain" in asked) sending.again();
  },
});

/** A refusal that leaves nothing to choose opens the list, where it stands beside its item. */
function refusalPanel() {
  const refused = outbox.items.find((item) => ["access", "refused"].includes(item.refused?.reason ?? ""));
  return refused ? notSentPanel(`${refused.id} ${refused.refused?.message}`) : null;
}

/** They come once the list is closed. A refusal has been read in it by then. */
function bringBackQuestions() {
  postponed.clear();
  postponed.add(refusalPanel()?.key);
}

panels.set("menu", menuPanel("party/panels/menu.html"));
panels.set("not-sent", () => ({ ...notSentPanel("not-sent"), onOpen: bringBackQuestions }));
onAsk(() => questionsIn(outbox.ledger).find(({ key }) => !postponed.has(key)) ?? null);
onAsk(refusalPanel);
draw();
