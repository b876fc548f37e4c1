// Shows a card, with the ways to pass it on: the share sheet or a download, and its text.

import { toast } from "../app.js";
import { _ } from "../wording/catalog.js";
import { drawCard } from "./picture.js";
import { drawTable } from "./table-picture.js";

/** @typedef {import("./picture.js").Card | import("./table-picture.js").TableCard} Card */

/** @type {WeakMap<Element, {json: string, offer: Element}>} */
const offered = new WeakMap();

/**
 * An equal card is not drawn again, even if a redraw of the page has emptied the container.
 * @param {Element} container
 * @param {Card} card
 */
export function offerCard(container, card) {
  const json = JSON.stringify(card);
  const last = offered.get(container);
  const offer = last?.json === json ? last.offer : offerOf(card);
  offered.set(container, { json, offer });
  if (offer.parentNode === container) return;
  container.textContent = "";
  container.append(offer);
}

/**
 * @param {string} tag
 * @param {object} properties
 */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {Card} card */
function offerOf(card) {
  const canvas = "standings" in card ? drawTable(card) : drawCard(card);
  const { width, height } = canvas;
  const src = canvas.toDataURL();
  // An iPhone has little memory for canvases, and is slow to take it back.
  canvas.width = 0;
  const download = card.fileName.replace(/(\.png)?$/, ".png");
  const className = "button primary";
  const save = make("a", { className, textContent: _("Save the picture"), href: src, download });
  const share = make("button", { className, textContent: _("Share the picture"), type: "button" });
  const copy = make("button", { className: "button", textContent: _("Copy the text"), type: "button" });
  Object.assign(copy.dataset, { copy: card.text, done: _("Copied") });

  // The sheet opens only straight from a tap, so the file is made beforehand.
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (byte) => byte.charCodeAt(0));
  const shared = { files: [new File([bytes], download, { type: "image/png" })] };
  share.onclick = () =>
    navigator.share(shared).catch(({ name }) => {
      // The sheet was closed, or is still open from the tap before.
      if (name === "AbortError" || name === "InvalidStateError") return;
      share.replaceWith(save);
      toast(_("Sharing did not work. Save the picture instead."));
    });

  const offer = make("div", { className: "card-offer" });
  // Old phones: without `canShare` they are offered the download, as on plain HTTP.
  const canShare = navigator.canShare?.(shared);
  offer.append(make("img", { src, width, height, alt: card.text }), canShare ? share : save, copy);
  return offer;
}
