// The phone is the only record, so the page says when that record is at risk.

import { eveningAt } from "../../evening/played.js";
import { morphInside } from "../../morphing.js";
import { byId, controlOf, draw, onDraw, shownPanel, shownView } from "../../party/table.js";
import { fill } from "../../stencils.js";
import { _, format } from "../../wording/catalog.js";
import { uncopied } from "../copies/saving.js";
import { isAllStored, note, noteOf, storesNothing } from "../entry-storage.js";
import { browser } from "../installing.js";
import { allKept, isNearlyFull } from "../party-storage.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;
const PARTIES_WORTH_A_COPY = 5;

/** @returns {{text: string, topic?: string, is_urgent?: boolean} | null} One with a topic can be put off. */
function advice() {
  if (storesNothing) {
    return {
      text: _("This browser stores nothing: the parties last only while this page is open."),
      is_urgent: true,
    };
  }
  if (!isAllStored()) {
    return {
      text: _("The browser’s storage is full: the latest changes last only while this page is open."),
      is_urgent: true,
    };
  }
  const isAtRisk = browser.isSafariTab && uncopied().ids.size > 0;
  const offer = {
    text: _("Safari erases the parties after a week with no visit. Finished playing? Save a copy."),
  };
  if (shownPanel() === "evening" && isAtRisk) return offer;
  if (shownPanel() || shownView()?.inPlay) return null;
  const putOff = noteOf("reminders");
  const weekly = reminders().find(({ topic }) => !(Math.abs(Date.now() - putOff[topic]) < WEEK_MS));
  // The advice on the home screen offers a copy too, so one Later answers both.
  const isDue = isAtRisk && !holdsTonight(putOff.evening) && !holdsTonight(putOff.safari);
  return weekly ?? (isDue ? { ...offer, topic: "evening" } : null);
}

/**
 * Any party may be the evening's last, so Later holds only until more is played or the evening is over.
 * @param {number} [putOff]
 */
const holdsTonight = (putOff = 0) => eveningAt(putOff) === eveningAt(Date.now()) && uncopied().last <= putOff;

function reminders() {
  const hasParties = allKept().length > 0;
  const waiting = uncopied();
  const isOverdue = waiting.ids.size > 0 && Date.now() - waiting.first > WEEK_MS;
  const safari = [
    _(
      "Safari erases the parties after a week with no visit. To keep them, tap Share and “Add to Home Screen”.",
    ),
    hasParties ? _("The app starts empty there, so save a copy first and open it in the app.") : "",
  ];
  return [
    {
      topic: "room",
      isDue: hasParties && isNearlyFull(),
      text: _(
        "The browser is running out of room for parties. Save a copy, and then make room under “Copies”.",
      ),
    },
    { topic: hasParties ? "safari" : "emptySafari", isDue: browser.isSafariTab, text: safari.join(" ") },
    {
      topic: "emptyApp",
      isDue: browser.isAppleApp && !hasParties,
      text: _("Played in Safari before? Save a copy there, and open it here."),
    },
    {
      topic: "copy",
      isDue: !browser.isSafariTab && (isOverdue || waiting.ids.size >= PARTIES_WORTH_A_COPY),
      text: format(
        _("Parties that only this phone has: %d. A copy keeps them if it is lost."),
        waiting.ids.size,
      ),
    },
  ].filter(({ isDue }) => isDue);
}

onDraw(() => {
  const offersCopy = shownPanel() !== "copies";
  const context = { ...advice(), offers_saving: offersCopy && allKept().length, offers_opening: offersCopy };
  byId("advice").classList.toggle("silent", !context.text);
  morphInside(byId("advice"), fill("pocket/_advice.html", context));
});
byId("advice").addEventListener("click", (event) => {
  const topic = controlOf(event)?.dataset.later;
  if (!topic) return;
  note("reminders", { [topic]: Date.now() });
  draw();
});
