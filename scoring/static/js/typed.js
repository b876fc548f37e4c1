// Keeps what is typed in a page's forms through Back, a reload and a change of language.
// Browsers restore only some fields, and none that htmx has swapped in. It lasts as long as the tab.

import { isHint } from "./forms.js";
import { withTabStorage } from "./storage.js";

const FIELDS = "#content form[hx-post] [name]:not([type=hidden]):not([type=file]):not(button)";
const ID = "form[data-keeps-id] [name=id]";

/** @typedef {Record<string, string | boolean>} Values */

/** @returns {HTMLInputElement[]} */
const fields = () => Array.from(document.querySelectorAll(`${FIELDS}, ${ID}`));
const storageKey = () => `kozel:typed ${location.pathname}${location.search}`;

/** @param {HTMLInputElement} field */
const isTick = ({ type }) => type === "checkbox" || type === "radio";
/** @param {HTMLInputElement} field */
function keyOf(field) {
  const form = field.form?.getAttribute("id") ?? field.form?.getAttribute("hx-post");
  return `${form} ${field.name} ${isTick(field) ? field.value : ""}`;
}
/** @param {HTMLInputElement} field */
const typedIn = (field) => (isTick(field) ? field.checked : field.value);

/** @param {HTMLInputElement | HTMLSelectElement} field */
function servedIn(field) {
  if (field instanceof HTMLSelectElement) {
    const options = Array.from(field.options);
    return (options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value ?? "";
  }
  return isTick(field) ? field.defaultChecked : field.defaultValue;
}

const served = new Map(fields().map((field) => [keyOf(field), servedIn(field)]));
let isSaved = false;

/**
 * Only these, so that an old value does not come back over another phone's change.
 * @returns {Values}
 */
function touchedValues() {
  const touched = fields().filter(
    (field) => field.matches(ID) || typedIn(field) !== served.get(keyOf(field)),
  );
  return Object.fromEntries(touched.map((field) => [keyOf(field), typedIn(field)]));
}

/** @param {Values} values */
function fillIn(values) {
  for (const field of fields()) {
    const value = values[keyOf(field)];
    if (typeof value === "string") field.value = value;
    else if (value || (value === false && field.type === "checkbox")) field.checked = value;
    else continue;
    field.form?.closest("details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * @param {Storage} storage
 * @returns {Values}
 */
function keptValues(storage) {
  // Its successor, PerformanceNavigationTiming, needs iOS 15.
  const { type, TYPE_NAVIGATE } = performance.navigation;
  const kept = JSON.parse(storage.getItem(storageKey()) ?? "null");
  storage.removeItem(storageKey());
  return kept && (type !== TYPE_NAVIGATE || kept.wasRefused) ? kept.values : {};
}

// After the other scripts, which follow the fields.
addEventListener("DOMContentLoaded", () => {
  // On a weak signal a form is filled in before its scripts come, and they must hear of that too.
  fillIn(touchedValues());
  withTabStorage((storage) => fillIn(keptValues(storage)));
});

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  const { verb, elt } = requestConfig;
  if (verb === "post" && !isHint(elt)) isSaved = Boolean(xhr.getResponseHeader("HX-Redirect"));
});
addEventListener("pagehide", () => {
  const values = touchedValues();
  if (!Object.keys(values).length || (isSaved && !document.querySelector("[data-mendable]"))) return;
  // A refusal's "Go back" opens the page anew.
  const wasRefused = !isSaved && Boolean(document.querySelector("#question .empty"));
  withTabStorage((storage) => storage.setItem(storageKey(), JSON.stringify({ values, wasRefused })));
});
