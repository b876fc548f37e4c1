// Fetches what a link marked data-download leads to, with its progress, and saves it only if it is the file.
import { isUnderWay, send, showFailure, textOf } from "./long-request.js";

const ready = /** @type {HTMLElement} */ (document.getElementById("downloaded"));
const name = /** @type {HTMLElement} */ (document.getElementById("downloaded-name"));
const file = /** @type {HTMLAnchorElement} */ (document.getElementById("downloaded-file"));
// The browser inside a messenger may be unable to save what a page holds.
const direct = /** @type {HTMLAnchorElement} */ (document.getElementById("downloaded-address"));

/** @param {HTMLAnchorElement} link */
async function download(link) {
  const place = link.closest(".menu") ?? link;
  ready.hidden = true;
  const answer = await send(link.href, place);
  const fileName = answer.status === 200 && nameIn(answer.getResponseHeader("Content-Disposition") ?? "");
  if (!fileName) return showFailure(await textOf(answer));
  URL.revokeObjectURL(file.href);
  file.href = URL.createObjectURL(answer.response);
  file.download = fileName;
  name.textContent = fileName;
  direct.href = link.href;
  place.after(ready);
  ready.hidden = false;
  ready.scrollIntoView({ block: "nearest" });
  file.click();
}

/** @param {string} disposition */
function nameIn(disposition) {
  const [, encoded, plain] = disposition.match(/^attachment; filename(?:\*=utf-8''(.+)|="(.+)")$/) ?? [];
  return encoded ? decodeURIComponent(encoded) : plain;
}

for (const link of document.querySelectorAll("a")) {
  if (!link.hasAttribute("data-download")) continue;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    if (!isUnderWay() && event.detail < 2) download(link); // A small file is there before a double tap ends.
  });
}
