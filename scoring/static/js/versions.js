// In an import's preview, chooses the league's or the file's version for every party at once.

import { whenShown } from "./when-shown.js";

const buttons = () => [...(document.getElementById("choose-all")?.querySelectorAll("button") ?? [])];

whenShown("#choose-all", (shortcuts) => {
  for (const button of buttons()) {
    button.addEventListener("click", () => {
      for (const choice of choicesOf(button.value)) choice.checked = true;
      button.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  shortcuts.hidden = false;
  markButtons();
});

/** @param {string} version */
function choicesOf(version) {
  return [...document.querySelectorAll("input")].filter(
    (input) => input.closest(".versions") && input.value === version,
  );
}

// Most choices are out of view, so a button shows whether it holds for them all.
function markButtons() {
  for (const button of buttons()) {
    const holds = choicesOf(button.value).every((choice) => choice.checked);
    button.setAttribute("aria-pressed", String(holds));
  }
}

document.addEventListener("input", markButtons);
