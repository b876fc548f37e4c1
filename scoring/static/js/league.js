// Keeps the league's page in step with the server.

import { watch } from "./polling.js";

const overview = () => /** @type {HTMLElement} */ (document.getElementById("overview"));
const role = () => overview().dataset.seen?.split("-")[2];

watch({
  question: () => `live/?seen=${overview().dataset.seen}`,
  take(html) {
    const isOurs = html.includes("data-seen");
    const before = role();
    if (isOurs) overview().outerHTML = html;
    // The rest of the page names the role, and offers what it allows.
    if (role() !== before) location.reload();
    return isOurs;
  },
});
