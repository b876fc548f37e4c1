// The rules' form. A preset fills in every setting, and a setting that is changed by hand makes house rules.

import "./plain/choices.js";
import { whenShown } from "./when-shown.js";

/** @import { Rules } from "./rules/rounds.js" */

/** @type {(form: HTMLFormElement, selector: string) => HTMLInputElement[]} */
const partsOf = (form, selector) => Array.from(form.querySelectorAll(selector));

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const fieldOf = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {HTMLInputElement} preset */
const fillsOf = (preset) =>
  Object.entries(JSON.parse(preset.dataset.fills ?? "")).map(([name, value]) => [name, `${value ?? ""}`]);

/** @param {HTMLInputElement} field */
const labelOf = (field) => field.labels?.[0].textContent;

/**
 * Marks the preset that the settings make, and says what the folded ones hold.
 * @param {HTMLFormElement} form
 */
export function followSettings(form) {
  const presets = partsOf(form, "[name=preset]");
  const typed = (/** @type {string} */ name) => fieldOf(form, name).value.trim();
  const differing = (/** @type {HTMLInputElement} */ preset) =>
    fillsOf(preset).flatMap(([name, value]) => (typed(name) === value ? [] : name));
  // House rules come last, fill in nothing, and so fit any settings.
  const [chosen] = presets.filter((preset) => differing(preset).every((name) => name === "deal"));
  chosen.checked = true;
  fieldOf(form, "filled_from").value = chosen.value;

  // As `remembers` in rules/paper.js. A number that was typed stays in sight.
  const remembers = typed("threshold") !== "0" && typed("small_penalty") !== "dropped";
  for (const field of partsOf(form, "[name^=remembered]"))
    field.parentElement?.toggleAttribute("hidden", !(remembers || field.value));

  const hasOwnWords = !/^(own|named-)/.test(chosen.value);
  listDepartures(form, hasOwnWords ? [] : differing(presets[0]).filter((name) => name !== "name"));
  /** @type {Record<string, string | null | undefined>} */
  const line = {
    name: typed("name") || labelOf(chosen),
    numbers: `${typed("threshold")}/${typed("limit")}`,
    tie: partsOf(form, "[name=fish_tie]:checked").map(labelOf)[0],
  };
  for (const part of partsOf(form, "[data-line]")) part.textContent = line[part.dataset.line ?? ""] ?? "";
}

/**
 * @param {HTMLFormElement} form
 * @param {string[]} names Of the settings.
 */
function listDepartures(form, names) {
  const [box, list] = partsOf(form, "#departures, #departures ul");
  list.textContent = "";
  for (const field of names.map((name) => fieldOf(form, name))) {
    const value = field.querySelector(":checked")?.textContent ?? field.value;
    list.appendChild(document.createElement("li")).textContent = `${labelOf(field)} ${value}`;
  }
  box.hidden = !names.length;
}

/**
 * @param {HTMLFormElement} form
 * @param {Rules[]} named They take the place of those that were offered before.
 */
export function offerPresets(form, named) {
  for (const old of partsOf(form, "[name=preset][value^=named-]")) old.parentElement?.remove();
  const [own] = partsOf(form, "[name=preset][value=own]").map(
    (input) => /** @type {Element} */ (input.parentNode),
  );
  for (const rules of named) {
    const label = /** @type {HTMLElement} */ (own.cloneNode(true));
    const [input, text] = /** @type {HTMLInputElement[]} */ (Array.from(label.children));
    input.value = `named-${rules.name}`;
    input.dataset.fills = JSON.stringify(rules);
    text.textContent = rules.name;
    label.hidden = false;
    own.before(label);
  }
}

whenShown("[name=filled_from]", (/** @type {HTMLInputElement} */ mark) => {
  const form = /** @type {HTMLFormElement} */ (mark.form);
  form.addEventListener("input", ({ target }) => {
    const changed = /** @type {HTMLInputElement} */ (target);
    // A change for one party must not become what the name stands for.
    const isOneOff = form.matches("#new-party:not([data-corrects])") && mark.value.startsWith("named-");
    if (isOneOff && changed.name !== "name" && changed.closest("#rule-choices"))
      fieldOf(form, "name").value = "";
    if (changed.name === "preset")
      for (const [name, value] of fillsOf(changed)) fieldOf(form, name).value = value;
    followSettings(form);
  });
  // After Back, the browser restores the form without an input event.
  addEventListener("pageshow", () => followSettings(form));
});
