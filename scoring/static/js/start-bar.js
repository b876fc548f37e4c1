// Names the choice for a tied fish beside Start, which floats while the choice itself may be out of view.

function nameTiedFishChoice() {
  const shown = document.getElementById("tied-fish-choice");
  const chosen = shown?.closest("form")?.querySelector("[name=fish_tie]:checked");
  if (shown) shown.textContent = chosen?.closest("label")?.textContent ?? "";
}

nameTiedFishChoice();
document.addEventListener("input", nameTiedFishChoice);
document.addEventListener("htmx:load", nameTiedFishChoice);
// After Back, the browser restores the form without an input event.
addEventListener("pageshow", nameTiedFishChoice);
