// Draws the cards that the server wrote into the page with card/_offer.html.

import { offerCard } from "./offering.js";

for (const container of Array.from(document.querySelectorAll("[data-card]"))) {
  offerCard(container, JSON.parse(container.querySelector("script")?.textContent ?? ""));
}
