// Asks the server what each format means for those who are ticked and typed so far.

import { morph } from "../morph.js";
import { askServer } from "../request.js";
import "../presets.js";
import { Markup } from "../stencils.js";
import { markPaired } from "./pairing.js";

const TYPING_MS = 300;

const form = /** @type {HTMLFormElement} */ (document.getElementById("setup"));
const formats = /** @type {HTMLElement} */ (document.getElementById("formats"));
// It does the same with no script, and is shown again if the server did not answer.
const byButton = /** @type {HTMLElement} */ (document.getElementById("look"));
let timer = 0;

async function refresh() {
  const mine = timer;
  const { ok, body } = await askServer(form.action, {}, { method: "POST", body: new FormData(form) });
  // Something else has been chosen since, and its answer is on the way.
  if (mine !== timer) return;
  const isOurs = ok && body.includes('id="formats"');
  if (isOurs) morph(formats, new Markup(body));
  markPaired();
  byButton.hidden = isOurs;
  formats.setAttribute("aria-busy", "false");
}

/** @param {number} delay */
function refreshAfter(delay) {
  clearTimeout(timer);
  formats.setAttribute("aria-busy", "true");
  timer = setTimeout(refresh, delay);
}

byButton.hidden = true;
document.getElementById("who-and-how")?.addEventListener("input", ({ target }) => {
  refreshAfter(target instanceof HTMLTextAreaElement ? TYPING_MS : 0);
});
