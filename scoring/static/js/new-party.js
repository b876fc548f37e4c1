// Seats known players with a tap.
import "./presets.js";
import { whenShown } from "./when-shown.js";

whenShown("#new-party", (form) => {
  const chairs = [1, 2, 3, 4].map((chair) => form.elements[`name${chair}`]);
  const chips = form.querySelector(".chips");
  const suggestion = document.getElementById("even-pairs");
  const chairOf = (name) => chairs.find((chair) => chair.value.trim().toLowerCase() === name.toLowerCase());

  function seated() {
    for (const chip of chips?.children ?? []) chip.setAttribute("aria-pressed", Boolean(chairOf(chip.value)));
    const hasMoreSides = form.elements.mode.value === "alone" && chairs.filter((chair) => chair.value.trim()).length > 2;
    for (const setting of form.querySelectorAll(".for-two-sides")) setting.hidden = hasMoreSides;
    if (suggestion) suggestion.textContent = "";
    if (suggestion && window.htmx && form.elements.mode.value === "pairs" && !chairOf("")) htmx.trigger(suggestion, "seated");
  }

  if (chips) {
    chips.hidden = false;
    chips.addEventListener("click", ({ target: chip }) => {
      if (chip === chips) return;
      const taken = chairOf(chip.value);
      const chair = taken ?? chairOf("");
      if (chair) chair.value = taken ? "" : chip.value;
      seated();
    });
  }
  // Enter on the phone's keyboard means "next name" until the table is full.
  for (const [index, chair] of chairs.slice(0, -1).entries()) {
    chair.enterKeyHint = "next";
    chair.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      chairs[index + 1].focus();
    });
  }
  suggestion?.addEventListener("click", ({ target }) => {
    const seating = target.closest("button")?.dataset;
    if (!seating) return;
    for (const chair of chairs) chair.value = seating[chair.name];
    seated();
  });
  form.addEventListener("input", ({ target }) => (target.name === "mode" || chairs.includes(target)) && seated());
  seated();
  addEventListener("DOMContentLoaded", seated);
});
