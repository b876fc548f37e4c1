// The first screen: the parties in play, the New party form, and the ways to the rest.

import { GAP_MS } from "../../evening/played.js";
import { morphInside } from "../../morph.js";
import { startParty } from "../../party/acts.js";
import { onAsk } from "../../party/panels/frame.js";
import { formPanel } from "../../party/panels/next-party.js";
import { addressOf, byId, controlOf, onDraw, shownId } from "../../party/table.js";
import { PRESETS } from "../../rules/settings.js";
import { fill } from "../../stencils.js";
import { browser, install } from "../installing.js";
import { switchLanguage } from "../language.js";
import { liveKept, viewsOf } from "../parties.js";
import { allKept } from "../shelf.js";
import { cardOf } from "./history.js";

const PARTIES_LOOKED_AT = 30;
const MOST_IN_PLAY = 3;

const recent = () => viewsOf(liveKept().slice(0, PARTIES_LOOKED_AT));

/** The form offers the rules that were played last. */
function firstParty() {
  const [last] = recent();
  return {
    rules: last?.facts.rules ?? PRESETS.classic,
    inPairs: last?.table.pairs ?? true,
    names: [],
    onSubmit: startParty.bind(null, null),
  };
}

/** The party that an evening goes on from. One begun in this form would not have its queue or its summary. */
function justEnded() {
  const [last] = recent();
  const isRecent = last && !last.inPlay && Date.now() - last.began.getTime() < GAP_MS;
  return isRecent ? { id: last.id, address: addressOf(last.id) } : null;
}

onAsk(() => (shownId() ? null : formPanel("start", firstParty)));
onDraw(() => {
  if (shownId()) return;
  const inPlay = recent().filter((view) => view.inPlay);
  const context = {
    parties: inPlay.slice(0, MOST_IN_PLAY).map(cardOf),
    onward: justEnded(),
    has_history: allKept().length > 0,
    can_install: browser.installer,
    opens_offline: browser.opensOffline,
    needs_signal: !navigator.serviceWorker,
  };
  morphInside(byId("above-form"), fill("pocket/_above_form.html", context));
  morphInside(byId("below-form"), fill("pocket/_below_form.html", context));
});
document.addEventListener("click", (event) => {
  const asked = controlOf(event)?.dataset ?? {};
  if (asked.language) switchLanguage(asked.language);
  if ("install" in asked) install();
});
