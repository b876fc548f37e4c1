// The entry on a page of its own, as when a round is corrected.
import { Entry } from "./entry.js";
import { viewOf } from "./outbox/view.js";
import { previewOf, readIn } from "./party/preview.js";
import { shortenNames } from "./party/short-names.js";
import { whenShown } from "./when-shown.js";

whenShown("#entry", (form) => {
  const facts = JSON.parse(document.getElementById("facts").textContent);
  const view = viewOf({ parties: [facts], aliases: {}, items: [] }, facts.id);
  const at = view.rounds.findIndex(({ id }) => id === form.elements.at?.value);
  const refused = [form.querySelector("[aria-invalid]")?.name, document.getElementById("entry-error").textContent];
  const entry = new Entry(form, {
    read: (fields) => readIn(view, fields),
    preview: (fields) => previewOf(view, fields, at < 0 ? view.rounds.length : at),
    onChange: () => shortenNames(document.body),
    onSave: window.htmx && (() => htmx.trigger(form, "save")),
  });
  entry.begin();
  if (refused[1]) entry.refuse(...refused);
});
addEventListener("resize", () => shortenNames(document.body));
