// Warns at the party that Safari is no place to leave rounds, once something has waited for a while.

import { waitingLeagues } from "../storage.js";

const EVERY_MS = 3000;

/** Only a scorer's page in an Apple browser has it. */
const warning = /** @type {HTMLElement} */ (document.getElementById("safari-warning"));
let wasWaiting = false;

function check() {
  const isWaiting = waitingLeagues().length > 0;
  warning.hidden = !(isWaiting && wasWaiting);
  wasWaiting = isWaiting;
}

// Only Apple's browsers have `standalone`, and on the home screen, where nothing is erased, it is true.
if (warning && "standalone" in navigator && !navigator.standalone) {
  const timer = setInterval(check, EVERY_MS);
  warning.querySelector("button")?.addEventListener("click", () => {
    clearInterval(timer);
    warning.hidden = true;
  });
}
