// What every page shares: messages, failed requests, copying and printing.
import { reasonOf } from "./request.js";
import "./second-tap.js";

const TOAST_MS = 12000;

// Without this mark, plain/loader.js falls back to the plain forms.
document.documentElement.classList.add("modules");

export function toast(text, label, act) {
  const box = document.createElement("div");
  box.className = "toast";
  box.appendChild(document.createElement("p")).textContent = text;
  if (act) {
    const button = Object.assign(document.createElement("button"), { className: "link", textContent: label });
    button.addEventListener("click", () => {
      box.remove();
      act();
    });
    box.append(button);
  }
  clearToasts();
  document.getElementById("toasts").append(box);
  expireToasts();
  return box;
}

export function clearToasts() {
  document.getElementById("toasts").textContent = "";
}

function expireToasts() {
  for (const each of document.querySelectorAll(".toast")) setTimeout(() => each.remove(), TOAST_MS);
}

// Plain HTTP has no navigator.clipboard.
function copy(button) {
  const area = document.createElement("textarea");
  Object.assign(area, { value: button.dataset.copy, readOnly: true, className: "unseen" });
  button.after(area);
  area.select();
  area.setSelectionRange(0, area.value.length); // An old iPhone selects only so.
  const copied = document.execCommand("copy");
  area.remove();
  button.focus();
  toast(copied ? button.dataset.done : button.dataset.copy);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-copy]")) copy(target.closest("[data-copy]"));
  if (target.closest("[data-print]")) print();
});
for (const button of document.querySelectorAll("[data-print]")) button.hidden = false;

const FAILURES = ["htmx:responseError", "htmx:sendError", "htmx:timeout"];
for (const name of FAILURES) {
  document.addEventListener(name, ({ detail }) => toast(reasonOf(detail.xhr.responseText).message));
}
expireToasts();

// A page that does not keep up to date by itself is loaded afresh on the way back.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !document.querySelector("#pulse, #advice")) location.reload();
});
document.querySelector('.field [aria-invalid="true"]')?.focus();

// Only HTTPS and localhost have service workers.
navigator.serviceWorker?.register(document.documentElement.dataset.worker ?? "/service-worker.js").catch(() => {});
