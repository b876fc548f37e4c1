// What every page shares: messages, copying and printing.
import "./second-tap.js";
import { whenShown } from "./when-shown.js";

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
  expire(box);
  return box;
}

export function clearToasts() {
  document.getElementById("toasts").textContent = "";
}

// A failure stays until the next try, and so does a Take back that it may be about.
function expire(box) {
  setTimeout(() => document.querySelector(".toast.bad") || box.remove(), TOAST_MS);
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
whenShown("[data-print]", (button) => (button.hidden = false));
whenShown(".toast", expire);

// A page that does not keep up to date by itself is loaded afresh on the way back.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !document.querySelector("#pulse, #advice")) location.reload();
});

// Only HTTPS and localhost have service workers.
navigator.serviceWorker?.register(document.documentElement.dataset.worker ?? "/service-worker.js").catch(() => {});
