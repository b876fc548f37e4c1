// What every page shares: messages, failed requests, copying and printing.

const TOAST_MS = 12000;

export function toast(text) {
  const box = document.createElement("div");
  box.className = "toast";
  box.appendChild(document.createElement("p")).textContent = text;
  document.getElementById("toasts").replaceChildren(box);
  expireToasts();
}

export function reasonOf(body) {
  try {
    const reason = JSON.parse(body);
    if (reason.message) return reason;
  } catch {
    // Not our answer: a proxy's, or a hotspot's.
  }
  return { reason: "signal", message: document.body.dataset.noSignal };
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

// An element that explains its own failures stops these events on their way up.
export const FAILURES = ["htmx:responseError", "htmx:sendError", "htmx:timeout"];
for (const name of FAILURES) {
  document.addEventListener(name, ({ detail }) => toast(reasonOf(detail.xhr.responseText).message));
}
document.addEventListener("htmx:oobAfterSwap", expireToasts);
expireToasts();

// A page that does not follow the server by itself is loaded afresh on the way back.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !document.getElementById("pulse")) location.reload();
});
document.querySelector('.field [aria-invalid="true"]')?.focus();

// Only HTTPS and localhost have service workers.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
