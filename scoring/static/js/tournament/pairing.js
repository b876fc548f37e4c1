// Makes pairs by hand with two taps each. The text field holds them, so they can be typed too.

const JOINT = " + ";

const field = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("id_by_hand"));
const lines = () =>
  field()
    .value.split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * @param {string} line
 * @param {string} name
 */
const holds = (line, name) => line === name || line.startsWith(name + JOINT) || line.endsWith(JOINT + name);

const chips = () =>
  Array.from(document.querySelectorAll("#partners .chip"), (chip) => /** @type {HTMLButtonElement} */ (chip));

function markPaired() {
  document.getElementById("partners")?.removeAttribute("hidden");
  const written = lines();
  for (const chip of chips()) {
    chip.setAttribute("aria-pressed", String(written.some((line) => holds(line, chip.value))));
  }
  field().rows = Math.max(written.length + 1, 3);
}

/** @param {string} name */
function tap(name) {
  const written = lines();
  const others = written.filter((line) => !holds(line, name));
  if (others.length === written.length) {
    const names = chips().map(({ value }) => value);
    const waiting = others.findIndex((line) => names.includes(line));
    if (waiting < 0) others.push(name);
    else others[waiting] += JOINT + name;
  }
  field().value = others.join("\n");
  markPaired();
}

document.addEventListener("click", ({ target }) => {
  const chip = chips().find((each) => each === target);
  if (chip) tap(chip.value);
});
document.addEventListener("input", ({ target }) => target === field() && markPaired());
document.addEventListener("htmx:afterSettle", markPaired);
markPaired();
