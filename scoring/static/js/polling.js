// Asks the server each second whether the page is behind, and says so while it cannot.

import { ask, reasonOf } from "./asking.js";

const EVERY_MS = 1000;
const STALE_AFTER_MS = 4000;
const WAKE_MS = 1000;
// A phone that is shut out asks on, so that its page comes alive again.
// Unless it can prove that it had a link, each try counts as a wrong one.
const SHUT_OUT_MS = { proven: 5000, unproven: 120000 };

/**
 * @typedef {object} Watched
 * @property {() => string} question The address to ask, with what the page last saw.
 * @property {(body: string) => boolean} take Shows an answer, unless it is not ours.
 * @property {() => void} [onReturn] Called when the server answers after a silence or a refusal.
 */

const note = /** @type {HTMLElement} */ (document.getElementById("pulse"));
const noSignal = note.dataset.stale ?? "";

export const hasSignal = () => navigator.onLine && note.textContent !== noSignal;

/** @param {string} text */
function say(text) {
  if (note.textContent !== text) note.textContent = text;
  document.body.classList.remove("waking");
}

// Old phones: there is no such entry, and the first answer brings the page up to date.
const cameByBack = () =>
  /** @type {any} */ (performance.getEntriesByType("navigation")[0])?.type === "back_forward";

/** @param {Watched} watched */
export function watch({ question, take, onReturn }) {
  let answeredAt = Date.now();
  let askedAt = 0;
  let restsUntil = 0;
  /** @type {AbortController | null} */
  let asking = null;

  async function beat() {
    if (document.hidden || Date.now() < restsUntil) return;
    if (Date.now() - answeredAt > STALE_AFTER_MS && !note.textContent) say(noSignal);
    if (asking) return;
    const [address, mine] = [question(), new AbortController()];
    [asking, askedAt] = [mine, Date.now()];
    const answer = await ask(address, {}, mine);
    if (asking !== mine) return;
    asking = null;
    // An answer to an older question would put an older tally back.
    const isOutdated = address !== question();
    if (answer.isUnchanged || (answer.ok && (isOutdated || take(answer.body)))) answered();
    else if (!isOutdated) failed(answer.body);
  }

  function answered() {
    answeredAt = Date.now();
    const wasCutOff = Boolean(note.textContent);
    say("");
    if (wasCutOff) onReturn?.();
  }

  /** @param {string} body */
  function failed(body) {
    const { reason, message, proven } = reasonOf(body);
    if (reason === "access") restsUntil = Date.now() + SHUT_OUT_MS[proven ? "proven" : "unproven"];
    if (reason === "missing") restsUntil = Date.now() + SHUT_OUT_MS.proven;
    say(reason === "signal" ? noSignal : message);
  }

  /** @param {boolean} hidesTotals */
  function wake(hidesTotals) {
    document.body.classList.toggle("waking", hidesTotals && !note.textContent);
    if (document.hidden) return;
    [answeredAt, restsUntil] = [Date.now(), 0];
    setTimeout(
      () => document.body.classList.contains("waking") && !document.hidden && say(noSignal),
      WAKE_MS,
    );
    // A question asked before the phone slept may never be answered.
    if (Date.now() - askedAt > WAKE_MS) {
      asking?.abort();
      asking = null;
    }
    beat();
    // Old phones: the screen sleeps, as it does on plain HTTP and with a low battery.
    if ("wakeLock" in navigator) navigator.wakeLock.request("screen").catch(() => {});
  }

  document.addEventListener("visibilitychange", () => wake(true));
  addEventListener("online", beat);
  addEventListener("pageshow", ({ persisted }) => persisted && wake(true));
  wake(cameByBack() || "kept" in document.body.dataset);
  setInterval(beat, EVERY_MS);
}
