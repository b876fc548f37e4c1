// Shows one panel at a time in the board's place: the one in the address, or else a question.

import { clearToasts } from "../../app.js";
import { morphInside } from "../../morphing.js";
import { isEntering } from "../entering.js";
import { byId, closePanel, controlOf, draw, onDraw, panels, shownPanel, steady } from "../table.js";

/** @import { Panel } from "../table.js" */

/** @type {(() => Panel | null)[]} */
const questionSources = [];
/** Questions that were put off, until the mark of what is not sent is tapped. */
export const postponed = new Set();

/** @type {Panel | null} */
let shown = null;

/** @param {() => Panel | null} source Gives a panel that opens by itself, if there is one to show. */
export function onAsk(source) {
  questionSources.push(source);
}

function wanted() {
  if (isEntering()) return null;
  const named = panels.get(shownPanel())?.();
  return (
    named ??
    questionSources.map((source) => source()).find((panel) => panel && !postponed.has(panel.key)) ??
    null
  );
}

onDraw(() => {
  const panel = wanted();
  const isNew = panel?.key !== shown?.key;
  // A tap meant for a button that has just changed must do nothing.
  if (isNew || panel?.layout !== shown?.layout) steady();
  // What was said of the board may no longer be true.
  if (panel && !shown) clearToasts();
  shown = panel;
  const section = panel && (panel.section ?? byId("panel"));
  for (const each of Array.from(document.querySelectorAll(".panel")))
    each.toggleAttribute("hidden", each !== section);
  document.body.classList.toggle("in-panel", panel !== null);
  if (isNew) byId("panel").textContent = "";
  if (panel?.markup) morphInside(byId("panel"), panel.markup);
  if (!isNew) return;
  panel?.onOpen?.();
  scrollTo(0, 0);
  section?.querySelector("h2")?.focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  const control = controlOf(event);
  if (!shown || !control?.closest(".panel")) return;
  if (!("closePanel" in control.dataset)) {
    shown.onTap?.(control.dataset);
  } else if (panels.has(shownPanel())) {
    closePanel();
  } else {
    postponed.add(shown.key);
    draw();
  }
});
