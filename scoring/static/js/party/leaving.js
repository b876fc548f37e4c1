// On plain HTTP a page that is left with no signal cannot be opened again, so a way out is tried first.

import { toast } from "../app.js";
import { ask } from "../asking.js";
import { hasSignal } from "../polling.js";
import { _ } from "../wording/catalog.js";
import { opening, shownView } from "./table.js";

const PROBE_MS = 4000;

let isProbing = false;

/** @param {HTMLAnchorElement | HTMLButtonElement} control A link, or a button that posts to the server. */
export async function leaveBy(control) {
  if (isProbing) return;
  const isLink = control instanceof HTMLAnchorElement;
  const path = new URL(isLink ? control.href : control.formAction).pathname;
  const isKeptOffline = navigator.serviceWorker?.controller && ["/", opening.league].includes(path);
  if (!isKeptOffline && !(await serverAnswers())) {
    toast(_("This needs a signal. Rounds can be entered without one."));
  } else if (path.startsWith(location.pathname) && !shownView()?.isOnServer) {
    toast(_("This can be done once the party has been sent."));
  } else if (isLink) {
    location.assign(control.href);
  } else {
    submit(control);
  }
}

async function serverAnswers() {
  if (!hasSignal()) return false;
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PROBE_MS);
  isProbing = true;
  const { body } = await ask("/healthz", {}, abort);
  isProbing = false;
  return body.trim() === "ok";
}

/** @param {HTMLButtonElement} button */
function submit({ form, formAction, name }) {
  if (!form) return;
  form.action = formAction;
  if (name) form.append(Object.assign(document.createElement("input"), { type: "hidden", name }));
  form.submit();
}

// The browser's own Back and Reload cannot be tried first, so the browser is told to ask.
addEventListener("beforeunload", (event) => {
  if (hasSignal() || navigator.serviceWorker?.controller) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only after this.
});
