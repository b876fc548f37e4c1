// Keeps what is typed in a page's forms through Back, a reload, a question and a change of language.
// Browsers restore only some fields, and none after plain/answered.js. It lasts as long as the tab.

const KEY = "kozel:typed";
const FIELDS = "main form[method=post] [name]:not([type=hidden]):not([type=file]):not(button)";
const ID = "form[data-keeps-id] [name=id]";

/**
 * @typedef {object} Typed
 * @property {string} page
 * @property {Record<string, string | boolean>} values
 * @property {"sent" | "returning" | "left"} how The way in which the page was last left.
 */

/** On a page that answers a post, the page that has its form. */
const answered = document.querySelector("[data-answers]")?.getAttribute("data-answers");
const page = answered ?? location.pathname + location.search;
const fields = /** @type {HTMLInputElement[]} */ (Array.from(document.querySelectorAll(`${FIELDS}, ${ID}`)));

/** @param {HTMLInputElement} field */
const isTick = ({ type }) => type === "checkbox" || type === "radio";
/** @param {HTMLInputElement} field */
function keyOf(field) {
  const form = field.form?.getAttribute("id") ?? field.form?.getAttribute("action");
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

const served = new Map(fields.map((field) => [field, servedIn(field)]));
/** @param {HTMLInputElement} field */
const isTouched = (field) => typedIn(field) !== served.get(field);

/** @returns {Typed | null} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Typed | null} typed */
function store(typed) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(typed));
  } catch {
    // Where the browser stores nothing, it restores what it can by itself.
  }
}

/** Its successor, PerformanceNavigationTiming, needs iOS 15. */
function isComingBack() {
  const { type, TYPE_BACK_FORWARD, TYPE_RELOAD } = performance.navigation;
  return type === TYPE_BACK_FORWARD || type === TYPE_RELOAD;
}

/**
 * @param {HTMLInputElement} field
 * @param {string | boolean} value
 */
function fillIn(field, value) {
  if (typeof value === "string") field.value = value;
  else if (value || field.type === "checkbox") field.checked = value;
  else return;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** On a weak signal a form is filled in before its scripts come, and they must hear of that too. */
function repeatEarlyTyping() {
  // Read first, since a preset fills in the fields after it.
  const early = new Map(fields.filter(isTouched).map((field) => [field, typedIn(field)]));
  for (const [field, value] of early) fillIn(field, value);
}

/** @param {Typed["values"]} values */
function restore(values) {
  for (const field of fields) {
    const value = values[keyOf(field)];
    // What the server has put into an answer is newer.
    if (value === undefined || value === typedIn(field) || (isAnswered && field.value)) continue;
    fillIn(field, value);
  }
}

const earlier = load();
// The party page posts such a form without this script, so what is stored may be of an earlier post.
const isRefilled = answered && document.querySelector("form[data-refilled]");
const isAnswered = answered && !isRefilled && earlier?.how === "sent";
const isReopened = earlier?.page === page && (earlier.how === "returning" || isComingBack());
const kept = earlier && (isAnswered || isReopened) ? earlier.values : {};
/** @type {Typed["how"]} */
let how = "left";

// What is not kept has been saved or given up, and a reload must not bring it back.
if (earlier?.how === "sent" || earlier?.page === page) store(null);
// After the other scripts, which follow the fields.
addEventListener("DOMContentLoaded", () => {
  repeatEarlyTyping();
  restore(kept);
});

document.addEventListener("submit", ({ target }) => {
  how = /** @type {Element} */ (target).matches("#language") ? "returning" : "sent";
});
document.addEventListener("click", ({ target }) => {
  const link = /** @type {Element} */ (target).closest("a");
  if (link) how = link.getAttribute("href") === answered ? "returning" : "left";
});
// Only what was posted or touched, so that an old value does not come back over another phone's change.
addEventListener("pagehide", () => {
  const touched = fields.filter(
    (field) =>
      isRefilled || keyOf(field) in kept || isTouched(field) || (how === "sent" && field.matches(ID)),
  );
  const values = { ...kept, ...Object.fromEntries(touched.map((field) => [keyOf(field), typedIn(field)])) };
  if (Object.keys(values).length) store({ page, values, how });
});
