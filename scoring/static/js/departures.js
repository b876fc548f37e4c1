// Lists the settings that differ from the chosen preset, since their fields are folded away.

const box = /** @type {HTMLElement} */ (document.getElementById("departures"));
const form = /** @type {HTMLFormElement} */ (box.closest("form"));
const list = /** @type {HTMLElement} */ (box.querySelector("ul"));
const reset = /** @type {HTMLElement} */ (box.querySelector("button"));

/** @param {string} selector */
const inputs = (selector) => /** @type {HTMLInputElement[]} */ (Array.from(form.querySelectorAll(selector)));

/**
 * House rules fill in nothing, and so are set against Classic.
 * @param {HTMLInputElement} field
 */
const usualOf = ({ name, dataset }) => inputs("[name=preset]:checked")[0]?.dataset[name] ?? dataset.classic;

const departing = () => inputs("[data-classic]").filter((field) => field.value.trim() !== usualOf(field));

function listDepartures() {
  list.textContent = "";
  for (const field of departing()) {
    const value = field.querySelector(":checked")?.textContent ?? field.value;
    list.appendChild(document.createElement("li")).textContent = `${field.labels?.[0].textContent}: ${value}`;
  }
  box.hidden = !list.firstChild;
}

reset.hidden = false;
reset.addEventListener("click", () => {
  for (const field of departing()) field.value = usualOf(field) ?? "";
  inputs("[name=limit]")[0].dispatchEvent(new Event("input", { bubbles: true }));
});
// On the document, so that the form's own listener has filled in a preset by then.
document.addEventListener("input", listDepartures);
// After Back, the browser restores the form without an input event.
addEventListener("pageshow", listDepartures);
