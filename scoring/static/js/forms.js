// What htmx leaves to us: showing that a request is under way or has failed, and laying a question over its form.

import { csrfToken, reasonOf } from "./request.js";
import { whenShown } from "./when-shown.js";

// If the next page has not come by then, the form works again.
const LEAVING_MS = 5000;
// A merge or a deletion in a long league can take minutes, so a request is not given up by itself.
const PATIENCE_MS = 10000;
const FIELD_FAULTS = '#content [aria-invalid="true"], #content .error:not(:empty)';
const FORM_FAULTS = "#content [role=alert]:not(:empty)";

const question = /** @returns {HTMLElement} */ () => /** @type {any} */ (document.getElementById("question"));
const isAsking = () => Boolean(history.state?.isQuestion);

/** @type {Element | null} Old phones do not say which button sent a form. */
let tapped = null;
let isLeaving = false;
/** @type {XMLHttpRequest | null} The next tap gives it up. */
let overdue = null;
/** @type {Element | null} Whose request the page last spoke of. */
let reported = null;

/** @param {Element} sender A hint asks by itself, as a form is filled in. */
export const isHint = (sender) => sender.matches("[data-hint]");

/**
 * A proxy's error page and a hotspot's log-in have neither header.
 * @param {XMLHttpRequest} xhr
 */
export const isOurs = (xhr) =>
  Boolean(xhr.getResponseHeader("Kozel-Markup") ?? xhr.getResponseHeader("HX-Reswap"));

/**
 * @param {Element} control
 * @param {XMLHttpRequest} xhr
 */
function showAtWork(control, xhr) {
  control.classList.add("at-work");
  const end = () => control.classList.remove("at-work");
  // At once if it was given up, since the same button is about to work again.
  xhr.addEventListener("loadend", () => (isLeaving ? setTimeout(end, LEAVING_MS) : end()));
}

const failure = () => document.querySelector(".toast.bad");
export const clearFailure = () => failure()?.remove();

/** @param {string} message Unlike a `toast`, it leaves the others, since the form may be in one. */
export function showFailure(message) {
  clearFailure();
  const box = Object.assign(document.createElement("div"), { className: "toast bad" });
  box.appendChild(document.createElement("p")).textContent = message;
  document.getElementById("toasts")?.append(box);
}

/**
 * A hint never hides that its form was not saved.
 * @param {Element} sender
 * @param {string} [fault] None, if its request is going well.
 */
function report(sender, fault) {
  if (isHint(sender) && failure() && reported !== sender) return;
  reported = sender;
  if (fault) showFailure(fault);
  else clearFailure();
}

/**
 * @param {Element} sender
 * @param {Element} control It must look ready for the next tap.
 * @param {XMLHttpRequest} xhr
 */
function sayIfOverdue(sender, control, xhr) {
  const timer = setTimeout(() => {
    overdue = xhr;
    control.classList.remove("at-work");
    report(sender, document.body.dataset.overdue);
  }, PATIENCE_MS);
  xhr.addEventListener("loadend", () => clearTimeout(timer));
}

function showQuestion() {
  // So that Back leads to the form.
  if (!isAsking()) history.pushState({ isQuestion: true }, "");
  scrollTo(0, 0);
  const heading = question().querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

function showFault() {
  const fault = document.querySelector(FIELD_FAULTS) ?? document.querySelector(FORM_FAULTS);
  if (!(fault instanceof HTMLElement)) return scrollTo(0, 0);
  fault.scrollIntoView({ block: "center" });
  fault.focus({ preventScroll: true });
}

addEventListener(
  "click",
  (event) => {
    tapped = /** @type {Element} */ (event.target).closest("a, button");
    if (!(tapped?.matches("[data-closes]") && isAsking())) return;
    event.preventDefault();
    event.stopPropagation();
    history.back();
  },
  true,
);
addEventListener("popstate", () => isAsking() || question()?.replaceWith(question().cloneNode()));
// The page was opened anew, without its question.
if (isAsking()) history.back();

document.addEventListener("htmx:confirm", ({ detail: { elt, verb } }) => {
  if (verb === "post" && !isHint(elt)) overdue?.abort();
});

document.addEventListener("htmx:configRequest", (event) => {
  const { formData, verb } = event.detail;
  if (isLeaving && verb === "post") event.preventDefault();
  // The page may be older than the cookie.
  if (verb === "post" && csrfToken()) formData.set("csrfmiddlewaretoken", csrfToken());
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (elt.matches("[data-quiet]")) return;
  report(elt);
  const control = /** @type {HTMLButtonElement | null} */ (tapped)?.form === elt ? tapped : elt;
  showAtWork(control, xhr);
  if (!isHint(elt) && !elt.closest("[hx-request]")) sayIfOverdue(elt, control, xhr);
  const fail = () => report(elt, reasonOf(xhr.responseText).message);
  xhr.addEventListener("load", () => (isOurs(xhr) ? report(elt) : fail()));
  xhr.addEventListener("error", fail);
  xhr.addEventListener("timeout", fail);
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = event.detail;
  const next = xhr.getResponseHeader("HX-Redirect");
  if (!next && !xhr.getResponseHeader("HX-Refresh")) return;
  isLeaving = true;
  setTimeout(() => {
    isLeaving = false;
  }, LEAVING_MS);
  if (!next || !isAsking()) return;
  // An answered question leaves the browser's history.
  event.preventDefault();
  location.replace(next);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  // Whatever its status: a refusal is an answer too.
  detail.shouldSwap = isOurs(detail.xhr);
  detail.isError = false;
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target !== question() || detail.requestConfig.verb !== "post") return;
  if (question().firstElementChild) showQuestion();
  else showFault();
});

// A new league keeps its days by the time zone of the phone that made it.
whenShown("input[type=hidden][name=time_zone]", (field) => {
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
});
