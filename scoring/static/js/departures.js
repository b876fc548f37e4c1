// Lists the settings that differ from the chosen preset, since their fields are folded away.

import { whenShown } from "./when-shown.js";

/** @param {string} selector */
const inputs = (selector) =>
  /** @type {HTMLInputElement[]} */ (Array.from(document.querySelectorAll(selector)));

/**
 * House rules fill in nothing, and so are set against Classic.
 * @param {HTMLInputElement} field
 */
const usualOf = ({ name, dataset }) => inputs("[name=preset]:checked")[0]?.dataset[name] ?? dataset.classic;

const departing = () => inputs("[data-classic]").filter((field) => field.value.trim() !== usualOf(field));

function listDepartures() {
  const box = /** @type {HTMLElement} */ (document.getElementById("departures"));
  const list = /** @type {HTMLElement} */ (box.querySelector("ul"));
  list.textContent = "";
  for (const field of departing()) {
    const value = field.querySelector(":checked")?.textContent ?? field.value;
    list.appendChild(document.createElement("li")).textContent = `${field.labels?.[0].textContent}: ${value}`;
  }
  box.hidden = !list.firstChild;
}

whenShown("#departures button", (reset) => {
  reset.hidden = false;
  reset.addEventListener("click", () => {
    for (const field of departing()) field.value = usualOf(field) ?? "";
    inputs("[name=limit]")[0].dispatchEvent(new Event("input", { bubbles: true }));
  });
  reset.form.addEventListener("input", listDepartures);
  // After Back, the browser restores the form without an input event.
  addEventListener("pageshow", listDepartures);
});
