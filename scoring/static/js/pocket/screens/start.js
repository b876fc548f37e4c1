// What the pocket adds to the first screen.

import { morphInside } from "../../morphing.js";
import { byId, controlOf, keeper, onDraw, shownId } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { browser, install } from "../installing.js";
import { switchLanguage } from "../language.js";
import { allKept, liveKept } from "../party-storage.js";

onDraw(() => {
  if (shownId()) return;
  const context = {
    has_history: keeper.recent().length > 0,
    has_deleted: allKept().length > liveKept().length,
    can_install: browser.installer,
    opens_offline: browser.opensOffline,
    needs_signal: !navigator.serviceWorker,
  };
  morphInside(byId("below-form"), fill("pocket/_below_form.html", context));
});
document.addEventListener("click", (event) => {
  const asked = controlOf(event)?.dataset ?? {};
  if (asked.language) switchLanguage(asked.language);
  if ("install" in asked) install();
});
