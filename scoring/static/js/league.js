// Keeps the league's page in step with the server.

import { watch } from "./polling.js";

const overview = () => /** @type {HTMLElement} */ (document.getElementById("overview"));

watch({
  question: () => `live/?seen=${overview().dataset.seen}`,
  take(html) {
    const isOurs = html.includes("data-seen");
    if (isOurs) overview().outerHTML = html;
    return isOurs;
  },
});
