// The entry on a page of its own, as when a round is corrected.
import { Entry } from "./entry.js";

const form = document.getElementById("entry");
const refused = [form.querySelector("[aria-invalid]")?.name, document.getElementById("entry-error").textContent];
const entry = new Entry(form);
addEventListener("DOMContentLoaded", () => {
  entry.begin();
  if (refused[1]) entry.refuse(...refused);
});
