// The page that lists what is not sent, in every league.

import { morphInside } from "../morphing.js";
import { fill } from "../stencils.js";
import { discard, listingOf } from "./listing.js";
import { sendAllWaiting } from "./send-waiting.js";

const listing = /** @type {HTMLElement} */ (document.getElementById("listing"));
const senders = sendAllWaiting(draw);
const outboxes = senders.map(({ outbox }) => outbox);

function draw() {
  morphInside(listing, fill("outbox/_listing.html", listingOf(outboxes)));
}

listing.addEventListener("click", ({ target }) => {
  const asked = /** @type {HTMLElement} */ (target).dataset;
  if (asked.discard) discard(outboxes, asked.discard);
  if ("sendAgain" in asked) for (const sender of senders) sender.sendAgain();
});
draw();
