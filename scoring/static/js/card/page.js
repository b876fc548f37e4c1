// Draws the cards that the server wrote into the page with card/_offer.html.

import { whenShown } from "../when-shown.js";
import { offerCard } from "./offering.js";

whenShown("[data-card]", (container) => {
  offerCard(container, JSON.parse(container.querySelector("script")?.textContent ?? ""));
});
