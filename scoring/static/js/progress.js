// Shows transfer/_progress.html while a long request runs. htmx asks for its stage until it leaves the page.

import "./morphing.js";
import { isOurs } from "./forms.js";
import { newId } from "./storage.js";

const MISSES_BEFORE_SILENT = 2;
// After a change of network a request can hang, though the server answers new ones.
const PATIENCE_MS = 60000;

const byId = /** @type {(id: string) => any} */ (id) => document.getElementById(id);
/** @type {XMLHttpRequest | null} */
let request = null;
let [ticket, misses, heardAt] = ["", 0, 0];

/** A second tap is ignored. But a request that has gone silent is given up, so that the tap starts afresh. */
export function makeWay() {
  if (misses >= MISSES_BEFORE_SILENT || Date.now() - heardAt > PATIENCE_MS) request?.abort();
  return request === null;
}

/** @param {string} address */
export function withNewTicket(address) {
  ticket = newId();
  return `${address}${address.includes("?") ? "&" : "?"}progress=${ticket}`;
}

/** @type {(xhr: XMLHttpRequest, after: Element) => void} */
export function showProgress(xhr, after) {
  [request, misses, heardAt] = [xhr, 0, Date.now()];
  /** @type {HTMLElement} */
  const panel = byId("progress-template").content.firstElementChild.cloneNode(true);
  panel.setAttribute("hx-vals", JSON.stringify({ ticket }));
  after.after(panel);
  window.htmx?.process(panel);
  panel.scrollIntoView({ block: "nearest" });
  panel.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (panel.isConnected) note(isOurs(detail.xhr), detail.xhr.status === 200);
  });
  xhr.addEventListener("loadend", () => {
    request = null;
    panel.remove();
  });
}

/** @param {{loaded: number, total: number}} bytes Only the phone knows how many have gone or come. */
export function showTransfer({ loaded, total }) {
  note(true, true);
  const way = request?.readyState === XMLHttpRequest.OPENED ? "sending" : "receiving";
  const stage = byId("progress").dataset[loaded === total ? "working" : way];
  // A screen reader reads out every change.
  if (byId("progress-stage").textContent !== stage) byId("progress-stage").textContent = stage;
  byId("progress-figure").textContent = loaded < total ? `${Math.floor((100 * loaded) / total)}%` : "";
  if (loaded < total) byId("progress-bar").value = (100 * loaded) / total;
  else byId("progress-bar").removeAttribute("value");
}

/** @type {(isAnswered: boolean, isOfThisJob: boolean) => void} */
function note(isAnswered, isOfThisJob) {
  misses = isAnswered ? 0 : misses + 1;
  if (isAnswered && isOfThisJob) heardAt = Date.now();
  byId("progress-silent").hidden = misses < MISSES_BEFORE_SILENT;
}

// Back has closed the step that sent it.
addEventListener("popstate", () => byId("progress") || request?.abort());
