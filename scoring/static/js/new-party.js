// Seats known players with a tap.
import "./presets.js";

const form = document.getElementById("new-party");
const chairs = [1, 2, 3, 4].map((chair) => form.elements[`name${chair}`]);
const chips = [...form.querySelectorAll(".chips .chip")];
const chairOf = (name) => chairs.find((chair) => chair.value.trim().toLowerCase() === name.toLowerCase());

function seated() {
  for (const chip of chips) chip.setAttribute("aria-pressed", Boolean(chairOf(chip.value)));
}

for (const chip of chips) {
  chip.parentElement.hidden = false;
  chip.addEventListener("click", () => {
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
form.addEventListener("input", seated);
form.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
seated();
