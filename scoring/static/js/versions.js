// In an import's preview, chooses the league's or the file's version for every party at once.

const shortcuts = () => document.getElementById("choose-all");
const buttons = () => [...(shortcuts()?.querySelectorAll("button") ?? [])];

/** Call it for each preview that is put on the page. */
export function offerShortcuts() {
  for (const button of buttons()) {
    button.addEventListener("click", () => {
      for (const choice of choicesOf(button.value)) choice.checked = true;
      markButtons();
    });
  }
  shortcuts()?.removeAttribute("hidden");
  markButtons();
}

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

document.addEventListener("change", markButtons);
// After Back, the browser restores the form without a change event.
addEventListener("pageshow", markButtons);
