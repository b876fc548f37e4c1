// On plain HTTP a page that is left with no signal cannot be opened again, so a way out is tried first.

import { clearToasts, toast } from "../app.js";
import { hasSignal } from "../polling.js";
import { askServer, reasonOf, reception, TIMEOUT_MS } from "../request.js";
import { _ } from "../wording/catalog.js";
import { byId, opening, show, shownId, shownView } from "./table.js";

const PROBE_MS = 4000;

let isProbing = false;
// Not `controller`: a worker that began while this page was loading has missed it, and still opens the next.
let hasWorker = false;
navigator.serviceWorker?.ready.then(() => {
  hasWorker = true;
});

/** @param {boolean} isLeaving On a weak signal the tap must show at once. */
const dim = (isLeaving) => document.body.classList.toggle("leaving", isLeaving);

/** @param {HTMLAnchorElement | HTMLButtonElement} control A link, or a button that posts to the server. */
export async function leaveBy(control) {
  if (isProbing) return;
  const isLink = control instanceof HTMLAnchorElement;
  const path = new URL(isLink ? control.href : control.formAction).pathname;
  const isKeptOffline = hasWorker && path === "/";
  dim(isLink);
  if (isLink ? !isKeptOffline && !(await serverAnswers()) : !(await htmxComes())) {
    if (path === opening.league && (shownId() || location.hash)) turnToFirstScreen();
    else stay(_("This needs a signal. Rounds can be entered without one."));
  } else if (shownId() && path.startsWith(location.pathname) && !shownView()?.isOnServer) {
    stay(_("This can be done once the party has been sent."));
  } else if (isLink) {
    // The scorer may stop the next page from loading.
    setTimeout(dim, PROBE_MS, false);
    location.assign(control.href);
  } else {
    clearToasts();
    window.htmx?.ajax("POST", control.formAction, { source: control }).catch(reception.check);
  }
}

function turnToFirstScreen() {
  dim(false);
  clearToasts();
  show("");
}

/** @param {string} why */
function stay(why) {
  dim(false);
  toast(why);
}

/** The app has no use for it with no signal, and is lighter without it. */
async function htmxComes() {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("htmx-script")) ?? {};
  if (hasSignal() && content && !window.htmx) {
    isProbing = true;
    const script = document.head.appendChild(document.importNode(content.children[0]));
    await new Promise((resolve) => {
      for (const name of ["load", "error"]) script.addEventListener(name, resolve);
      setTimeout(resolve, TIMEOUT_MS);
    });
    isProbing = false;
  }
  return hasSignal() && Boolean(window.htmx);
}

/** A held question does not prove a signal. Any answer of our server does, even that it is unwell. */
async function serverAnswers() {
  if (!hasSignal()) return false;
  isProbing = true;
  const { body } = await askServer("/healthz", {}, { timeoutMs: PROBE_MS });
  isProbing = false;
  const isOurs = /^(ok\s*$|the database)/.test(body) || reasonOf(body).reason !== "signal";
  if (!isOurs) reception.lose();
  return isOurs;
}

addEventListener("pageshow", () => dim(false));

/**
 * The browser's own Back and Reload cannot be tried first, so the browser is told to ask.
 * It asks only when something would be lost: a question at every Back would teach people to ignore it.
 * @param {() => boolean} holdsUnstored Whether the page has the only copy of something.
 */
export function askBeforeLeaving(holdsUnstored) {
  addEventListener("beforeunload", (event) => {
    if ((hasSignal() || hasWorker) && !holdsUnstored()) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 asks only after this.
  });
}
