// A preset fills in its settings; changing one of those by hand makes them house rules.
import "./departures.js";
import "./plain/choices.js";

const valuesOf = (preset) => Object.entries(preset.dataset);

document.addEventListener("input", ({ target }) => {
  const { form } = target;
  if (!form?.elements.preset) return;
  const presets = [...form.elements.preset];
  if (target.name === "preset") {
    for (const [name, value] of valuesOf(target)) form.elements[name].value = value;
  } else if (target.name in presets[0].dataset && target.name !== "deal") {
    const fits = ([name, value]) => name === "deal" || form.elements[name].value === value;
    presets.find((preset) => valuesOf(preset).every(fits)).checked = true;
  }
  form.elements.filled_from.value = form.elements.preset.value;
}, true);
