// Keeps a question at the server, which holds it until the page is behind, and says so while it cannot.

import { reasonOf, reception, TIMEOUT_MS } from "./request.js";
import { keepScreenOn } from "./wake-lock.js";

// A proxy that cuts a hold gets the next shorter one, and after a while the longer one is tried again.
const HOLD_SECONDS = [25, 12, 5];
const LONGER_AFTER_MS = 180000;
// Whatever comes back, held questions are this far apart, and so are the others.
const EVERY_MS = 1000;
// How long after it was due an answer counts as missing.
const PATIENCE_MS = 3000;
const WAKE_MS = 1000;
// A phone that is shut out asks on, so that its page comes alive again.
// Unless it can prove that it had a link, each try counts as a wrong one.
const SHUT_OUT_MS = { proven: 5000, unproven: 120000 };

/**
 * @typedef {object} Watched
 * @property {() => string} question The address to ask, with what the page last saw.
 * @property {(question: Question) => Promise<Answer>} ask Shows the answer, if it brings news.
 * @property {() => void} [onReturn] Called when the server answers after a silence or a refusal.
 */

/**
 * @typedef {object} Question
 * @property {string} asked As `question` gave it.
 * @property {string} address With how long to hold it.
 * @property {number} timeoutMs
 * @property {AbortController} abort
 */

/** @typedef {{isOurs: boolean, body: string}} Answer The body says why not, unless there is no signal. */

const note = /** @type {HTMLElement} */ (document.getElementById("pulse"));
const noSignal = note.dataset.stale ?? "";

/** As far as is known: a link that dies silently shows only when an answer is due. */
export const hasSignal = () => navigator.onLine && note.textContent !== noSignal;

/** @param {string} text */
function say(text, isShutOut = false) {
  if (note.textContent !== text) note.textContent = text;
  document.body.classList.toggle("shut-out", isShutOut);
  document.body.classList.remove("waking");
}

// Not the phone's clock, which may be set at any time.
const now = () => performance.now();

// Old phones: there is no such entry, and the first answer brings the page up to date.
const cameByBack = () =>
  /** @type {any} */ (performance.getEntriesByType("navigation")[0])?.type === "back_forward";

/** @param {string} address */
const pathOf = (address) => address.split("?")[0];

let shortenings = 0;
let holdChangedAt = 0;

function shortenHolds() {
  shortenings = Math.min(shortenings + 1, HOLD_SECONDS.length - 1);
  holdChangedAt = now();
}

function nextHoldSeconds() {
  if (shortenings && now() - holdChangedAt > LONGER_AFTER_MS) {
    shortenings -= 1;
    holdChangedAt = now();
  }
  return HOLD_SECONDS[shortenings];
}

/**
 * @param {string} asked
 * @param {number} seconds For how long the server may hold it.
 * @returns {Question}
 */
const questionOf = (asked, seconds) => ({
  asked,
  address: seconds ? `${asked}&wait=${seconds}` : asked,
  timeoutMs: seconds ? seconds * 1000 + PATIENCE_MS : TIMEOUT_MS,
  abort: new AbortController(),
});

/**
 * @param {Watched} watched
 * @returns {() => void} To be called when the page itself may have changed the question.
 */
export function watch({ question, ask, onReturn }) {
  /** @type {"quick" | "held"} A held question proves nothing while it waits, so it only follows an answer. */
  let kind = "quick";
  /** @type {Question | null} */
  let pending = null;
  const dueAt = { quick: 0, held: 0 };
  let restsUntil = 0;
  let wasHoldCut = false;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    pending?.abort.abort();
    pending = null;
  }

  /** @param {typeof kind} next */
  function askNext(next) {
    stop();
    kind = next;
    timer = setTimeout(askNow, Math.max(dueAt[kind], restsUntil) - now());
  }

  async function askNow() {
    if (document.hidden) return;
    const mine = questionOf(question(), kind === "held" ? nextHoldSeconds() : 0);
    pending = mine;
    dueAt[kind] = now() + EVERY_MS;
    if (kind === "quick") timer = setTimeout(() => note.textContent || say(noSignal), PATIENCE_MS);
    // Even a page that fails to show this answer must ask for the next.
    const { isOurs, body } = await ask(mine).catch((error) => {
      if (pending === mine) askNext(kind);
      throw error;
    });
    if (pending !== mine) return;
    pending = null;
    if (isOurs) answered();
    else if (mine.asked === question()) failed(body);
    else askNext(kind);
  }

  function answered() {
    const wasCutOff = Boolean(note.textContent);
    // If the quick question was late too, the signal is to blame and not a proxy.
    if (wasHoldCut && !wasCutOff) shortenHolds();
    wasHoldCut = false;
    say("");
    askNext("held");
    if (wasCutOff) onReturn?.();
  }

  /** @param {string} body */
  function failed(body) {
    const { reason, message, proven } = reasonOf(body);
    if (reason === "access") restsUntil = now() + SHUT_OUT_MS[proven ? "proven" : "unproven"];
    if (reason === "access") document.dispatchEvent(new Event("shut-out"));
    if (reason === "missing") restsUntil = now() + SHUT_OUT_MS.proven;
    wasHoldCut = kind === "held" && reason === "signal";
    if (!wasHoldCut) say(reason === "signal" ? noSignal : message, reason === "access");
    askNext("quick");
  }

  function check() {
    if (kind === "held") askNext("quick");
  }

  function lose() {
    // A phone that rests would not find out when the signal is back.
    if (now() >= restsUntil) say(noSignal);
    check();
  }

  // A question asked before the phone slept, or on another network, may never be answered.
  function startAfresh() {
    if (pending && kind === "quick" && now() < dueAt.quick) return;
    dueAt.quick = 0;
    askNext("quick");
  }

  /** @param {boolean} hidesTotals */
  function wake(hidesTotals) {
    document.body.classList.toggle("waking", hidesTotals && !note.textContent);
    // A browser has six connections to a server, for all of its tabs.
    if (document.hidden) return stop();
    restsUntil = 0;
    setTimeout(
      () => document.body.classList.contains("waking") && !document.hidden && say(noSignal),
      WAKE_MS,
    );
    startAfresh();
  }

  function dropOutdatedHold() {
    const hold = pending;
    if (!hold || kind !== "held" || hold.asked === question()) return;
    // The page's own save ends the hold by itself, and aborting it would cost a new connection.
    const isAboutToEnd = pathOf(hold.asked) === pathOf(question());
    setTimeout(() => pending === hold && askNext("held"), isAboutToEnd ? EVERY_MS : 0);
  }

  Object.assign(reception, { check, lose });
  document.addEventListener("visibilitychange", () => wake(true));
  addEventListener("pageshow", ({ persisted }) => persisted && wake(true));
  addEventListener("pagehide", stop);
  addEventListener("online", startAfresh);
  addEventListener("offline", lose);
  wake(cameByBack() || "kept" in document.body.dataset);
  keepScreenOn(true);
  return dropOutdatedHold;
}
