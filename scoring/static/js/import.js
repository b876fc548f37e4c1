// Sends each step of an import with its progress. After a failure the page stays as it is, to be sent again.

import { isUnderWay, send, showFailure, textOf } from "./long-request.js";
import { countNewPlayers } from "./new-players.js";
import { jsonOf } from "./request.js";
import { offerShortcuts } from "./versions.js";

const STEP_PARTS = ["header.bar", "#step"];

/** @type {HTMLButtonElement | null} Old phones do not say which button sent a form. */
let tapped = null;
let isLeaving = false;

/** @param {HTMLFormElement} form */
async function submit(form) {
  const button = tapped && form.contains(tapped) ? tapped : null;
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  if (fields.has("time_zone") && !fields.get("time_zone")) {
    fields.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  }
  // A refusal of a stale form brings a new token.
  const token = document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1];
  if (token) fields.set("csrfmiddlewaretoken", token);

  const address = button?.getAttribute("formaction") ?? location.pathname;
  const body = await textOf(await send(address, button?.closest(".notice") ?? button ?? form, fields));
  const { next } = jsonOf(body);
  if (next) return leaveFor(next);
  const page = new DOMParser().parseFromString(body, "text/html");
  if (page.getElementById("step")) showStep(page, address);
  else showFailure(body);
}

/** @param {string} address */
function leaveFor(address) {
  // If the next page does not come, the button must work again.
  isLeaving = true;
  setTimeout(() => {
    isLeaving = false;
  }, 5000);
  location.assign(address);
}

/**
 * @param {Document} page
 * @param {string} address
 */
function showStep(page, address) {
  for (const part of STEP_PARTS) document.querySelector(part)?.replaceWith(page.querySelector(part) ?? "");
  // Back leads to choosing a file.
  if (history.state) history.replaceState("step", "", address);
  else history.pushState("step", "", address);
  offerShortcuts();
  scrollTo(0, 0);
  document.querySelector("h1")?.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  tapped = /** @type {Element} */ (target).closest("button");
});
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("#import")) return;
  event.preventDefault();
  if (!isUnderWay() && !isLeaving) submit(form);
});
document.addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.type !== "file") return;
  const isTooLarge = (input.files?.[0]?.size ?? 0) > Number(input.dataset.mostBytes);
  input.setCustomValidity(isTooLarge ? (input.dataset.tooLarge ?? "") : "");
  input.reportValidity();
});
document.addEventListener("input", countNewPlayers);
addEventListener("popstate", () => location.reload());
offerShortcuts();
