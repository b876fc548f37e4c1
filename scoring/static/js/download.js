// Fetches what a link marked data-download leads to, with its progress, and saves it only if it is the file.

import { clearFailure, showFailure } from "./forms.js";
import { makeWay, showProgress, showTransfer, withNewTicket } from "./progress.js";
import { reasonOf } from "./request.js";

const byId = /** @type {(id: string) => any} */ (id) => document.getElementById(id);

/** @type {(xhr: XMLHttpRequest, address: string, place: Element) => Promise<void>} */
async function save(xhr, address, place) {
  const disposition = xhr.getResponseHeader("Content-Disposition") ?? "";
  const [, encoded, plain] = disposition.match(/^attachment; filename(?:\*=utf-8''(.+)|="(.+)")$/) ?? [];
  const name = xhr.status === 200 && (encoded ? decodeURIComponent(encoded) : plain);
  if (!name) return showFailure(reasonOf(await new Response(xhr.response).text()).message);
  const [ready, file] = [byId("downloaded"), byId("downloaded-file")];
  URL.revokeObjectURL(file.href);
  Object.assign(file, { href: URL.createObjectURL(xhr.response), download: name }).click();
  byId("downloaded-name").textContent = name;
  byId("downloaded-address").href = address; // A messenger's browser may be unable to save what a page holds.
  place.after(Object.assign(ready, { hidden: false }));
  ready.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("[data-download]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if (event.detail > 1 || !makeWay()) return; // A small file is there before a double tap ends.
  const [xhr, place] = [new XMLHttpRequest(), link.closest(".menu") ?? link];
  const end = () => save(xhr, link.href, place);
  xhr.open("GET", withNewTicket(link.href));
  xhr.setRequestHeader("Accept", "application/json");
  Object.assign(xhr, { responseType: "blob", onprogress: showTransfer, onload: end, onerror: end }).send();
  clearFailure();
  byId("downloaded").hidden = true;
  showProgress(xhr, place);
});
