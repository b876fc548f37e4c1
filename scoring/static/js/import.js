// An import's forms show their progress, and a file that is too large is refused before it is sent.

import "./kept-answers.js";
import "./new-players.js";
import "./versions.js";
import { makeWay, showProgress, showTransfer, withNewTicket } from "./progress.js";
import { whenShown } from "./when-shown.js";

whenShown("form.import", (/** @type {HTMLElement} */ form) => {
  /** @type {(name: string, act: (detail: any) => void) => void} The progress has events of its own. */
  const on = (name, act) => form.addEventListener(`htmx:${name}`, (e) => e.target === form && act(e.detail));
  on("confirm", makeWay);
  on("configRequest", (request) => Object.assign(request, { path: withNewTicket(request.path) }));
  on("xhr:progress", showTransfer);
});

// After forms.js, which marks the button.
document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (!elt.matches("form.import")) return;
  const button = elt.querySelector(".at-work");
  showProgress(xhr, button?.closest(".notice") ?? button ?? elt);
});

whenShown("#file", (input) =>
  input.addEventListener("change", () => {
    const isTooLarge = input.files[0]?.size > Number(input.dataset.mostBytes);
    input.setCustomValidity(isTooLarge ? input.dataset.tooLarge : "");
    input.reportValidity();
  }),
);
