// Keeps a page that Django draws in step with the server. polling.js says when, and htmx asks and morphs.

import { toast } from "./app.js";
import { isOurs } from "./forms.js";
import { openInApp } from "./league/shell.js";
import "./morphing.js";
import { hasSignal, watch } from "./polling.js";
import { askServer } from "./request.js";

/** @import { Answer, Question } from "./polling.js" */

const SILENCE = { isOurs: false, body: "" };

const pulse = /** @type {HTMLElement} */ (document.getElementById("pulse"));

const seen = () => document.querySelector("[data-seen]")?.getAttribute("data-seen") ?? "";
const role = () => seen().split("-")[2];
const firstRole = role();

/** What to ask about. A watcher's party page changes it, to follow the table. */
export const subject = { address: () => pulse.getAttribute("hx-get") };

/** @type {Question} */
let asking;

/**
 * @param {Question} question
 * @returns {Promise<Answer>}
 */
const ask = (question) =>
  new Promise((resolve) => {
    const { htmx } = window;
    // A weak signal may have left the page without it.
    if (!htmx) return askServer("/healthz").then(({ ok }) => (ok ? location.reload() : resolve(SILENCE)));
    asking = question;
    /** @param {CustomEvent} sending */
    function follow({ detail: { xhr } }) {
      question.abort.signal.addEventListener("abort", () => xhr.abort());
      xhr.addEventListener("loadend", () => resolve({ isOurs: isOurs(xhr), body: xhr.responseText }));
    }
    pulse.addEventListener("htmx:beforeSend", follow, { once: true });
    htmx.trigger(pulse, "ask");
  });

pulse.addEventListener("htmx:configRequest", ({ detail }) => {
  // htmx's other headers would be a fifth of what an idle page transfers.
  // Through the cache, Chrome would keep a second window's question waiting behind the first's.
  const headers = { "HX-Request": "true", "Cache-Control": "no-cache" };
  Object.assign(detail, { path: asking.address, timeout: asking.timeoutMs, headers });
});

// The rest of the page names the role, and offers what it allows.
document.addEventListener("htmx:afterSettle", () => role() === firstRole || location.reload());

// With no signal a tap would leave the browser's error page in place of the score, unless the app can stand in.
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a:not([href^='#'])");
  const isStuck = link instanceof HTMLAnchorElement && !hasSignal() && !event.defaultPrevented;
  if (isStuck && openInApp(new URL(link.href))) event.preventDefault();
  const leaves = /** @type {Element} */ (event.target).closest(
    "main a:not([href^='#']), #bar-links [data-panel]",
  );
  if (hasSignal() || !leaves || event.defaultPrevented) return;
  event.preventDefault();
  toast(document.body.dataset.noSignal);
});

// htmx has read the page by then.
addEventListener("DOMContentLoaded", () =>
  watch({
    question: () => `${subject.address()}?seen=${seen()}`,
    ask,
    onReturn: () => document.body.dispatchEvent(new Event("reconnected")),
  }),
);
