// After Back, a reload or a change of language, the same file is sent with the answers given for it so far.

import { withTabStorage } from "./storage.js";

const ANSWER = /^(answer-|typed-|same-|version-|other-versions$|seen$)/;
let key = "";

/** @param {Event} event */
function keep({ target }) {
  const form = /** @type {Element} */ (target).closest("#question form.import");
  if (!(form instanceof HTMLFormElement)) return;
  const answers = [...new FormData(form)].filter(([name]) => ANSWER.test(name));
  withTabStorage((storage) => storage.setItem(key, JSON.stringify(answers)));
}

document.addEventListener("input", keep);
document.addEventListener("submit", keep);
document.addEventListener("htmx:configRequest", ({ detail: { formData } }) => {
  const file = formData.get("file");
  if (!file) return;
  key = `kozel:answers ${location.pathname} ${file.name} ${file.size}`;
  withTabStorage((storage) => {
    for (const [name, value] of JSON.parse(storage.getItem(key) ?? "[]")) formData.append(name, value);
  });
});
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Redirect")) withTabStorage((storage) => storage.removeItem(key));
});
