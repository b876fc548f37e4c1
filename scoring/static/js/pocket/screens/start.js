// The first screen: the parties in play, the New party form, and the ways to the rest.

import { eveningAt } from "../../evening/played.js";
import { morphInside } from "../../morphing.js";
import { startParty } from "../../party/buttons.js";
import { onAsk } from "../../party/panels/frame.js";
import { formPanel } from "../../party/panels/next-party.js";
import { outcome } from "../../party/panels/question.js";
import { nameKey } from "../../party/panels/setup-form.js";
import { addressOf, byId, controlOf, onDraw, show, shownId } from "../../party/table.js";
import { PRESETS } from "../../rules/settings.js";
import { fill } from "../../stencils.js";
import { _ } from "../../wording/catalog.js";
import { namesIn, titleOf } from "../../wording/rounds.js";
import { browser, install } from "../installing.js";
import { switchLanguage } from "../language.js";
import { liveKept, viewsIn, viewsOf } from "../parties.js";
import { allKept } from "../party-storage.js";
import { cardOf } from "./deleted.js";
import { ask } from "../../party/panels/open-question.js";

/** @import { Setup } from "../../outbox/types.js" */

const LEFT_UNFINISHED_MS = 3600 * 1000; // As in party/queries/same_party.py.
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
    onSubmit: startOrAsk,
  };
}

/**
 * The same people cannot sit at two parties at once.
 * @param {Setup} setup
 */
function startOrAsk(setup) {
  const start = () => startParty(null, setup);
  const sidesOf = (/** @type {string[][]} */ names) =>
    String(names.map((side) => side.map(nameKey).sort().join("\n")).sort());
  const same = viewsIn(eveningAt(Date.now())).find(
    ({ inPlay, kept, names }) =>
      inPlay &&
      Date.now() - (kept.changed ?? 0) < LEFT_UNFINISHED_MS &&
      sidesOf(names) === sidesOf(namesIn(setup)),
  );
  if (!same) return start();
  return ask({
    title: _("Is it the same party?"),
    lines: [_("These players already have a party in play."), `${titleOf(same.facts)} · ${same.facts.when}`],
    answers: [
      { title: _("It is the same party"), ...outcome(same, same.tally), act: () => show(same.id) },
      { title: _("It is another party"), act: start },
    ],
  });
}

/** The party that the evening goes on from. */
function justEnded() {
  const [last] = recent();
  const isRecent = last && !last.inPlay && last.evening === eveningAt(Date.now());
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
