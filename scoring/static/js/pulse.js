// Keeps the element marked data-seen in step with the server.
import { FAILURES, reasonOf } from "./app.js";

const EVERY_MS = 1000;
const STALE_AFTER_MS = 4000;
const WAKE_MS = 1000;

const pulse = document.getElementById("pulse");
const seen = () => document.querySelector("[data-seen]").dataset.seen;
let answeredAt = Date.now();
let askedAt = Date.now();
let shutOut = false;

export const hasSignal = () => shutOut || !pulse.textContent;

function say(text) {
  if (pulse.textContent !== text) pulse.textContent = text;
  document.body.classList.remove("waking");
}

function beat() {
  if (document.hidden || shutOut) return;
  if (Date.now() - answeredAt > STALE_AFTER_MS && !pulse.textContent) say(pulse.dataset.stale);
  htmx.trigger(pulse, "pulse");
}

function wake() {
  if (shutOut) return;
  document.body.classList.add("waking");
  if (document.hidden) return;
  answeredAt = Date.now();
  setTimeout(() => document.body.classList.contains("waking") && !document.hidden && say(pulse.dataset.stale), WAKE_MS);
  // A question asked before the phone slept may never be answered.
  if (Date.now() - askedAt > WAKE_MS) htmx.trigger(pulse, "htmx:abort");
  beat();
  // Only secure pages may keep the screen awake, and a low battery may refuse.
  navigator.wakeLock?.request("screen").catch(() => {});
}

pulse.addEventListener("htmx:configRequest", ({ detail }) => {
  askedAt = Date.now();
  detail.parameters.seen = seen();
});
pulse.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr, requestConfig } = event.detail;
  if (xhr.status !== 200) return;
  const isOurs = xhr.getResponseHeader("HX-Reswap") || xhr.responseText.includes("data-seen");
  if (isOurs) answeredAt = Date.now();
  say(isOurs ? "" : pulse.dataset.stale);
  // An answer to an older question would put an older tally back.
  if (!isOurs || !xhr.responseText || requestConfig.parameters.seen !== seen()) event.preventDefault();
});
for (const name of FAILURES) {
  pulse.addEventListener(name, (event) => {
    event.stopPropagation();
    const { reason, message } = reasonOf(event.detail.xhr.responseText);
    shutOut = reason === "access";
    say(reason === "signal" ? pulse.dataset.stale : message);
  });
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", beat);
addEventListener("pageshow", ({ persisted }) => {
  const isFresh = !persisted && performance.getEntriesByType("navigation")[0]?.type !== "back_forward";
  wake();
  if (isFresh) document.body.classList.remove("waking");
});
setInterval(beat, EVERY_MS);
