// Keeps a tournament's page in step with the server.

import { toast } from "../app.js";
import { morph } from "../morph.js";
import { hasSignal, watch } from "../polling.js";
import { Markup } from "../stencils.js";

const live = /** @type {HTMLElement} */ (document.getElementById("live"));

watch({
  question: () => `live/?seen=${live.dataset.seen}`,
  take(html) {
    if (!html.includes("data-seen")) return false;
    morph(live, new Markup(html));
    document.dispatchEvent(new Event("redrawn"));
    return true;
  },
});

// With no signal a tap would leave the browser's error page in place of the draw.
document.addEventListener("click", (event) => {
  if (hasSignal() || !(/** @type {Element} */ (event.target).closest("#live a, [formaction], .menu a")))
    return;
  event.preventDefault();
  toast(document.body.dataset.noSignal);
});
