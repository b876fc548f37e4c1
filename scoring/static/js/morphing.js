// Redraws with idiomorph, so that a tap under way, the focus, an open fold and what is typed outlast it.

import { Idiomorph } from "idiomorph";
import { escaped, Markup, parse } from "./stencils.js";

/** @param {any} field */
const isTouched = (field) =>
  field.matches("input, textarea, option") &&
  (field.value !== (field.defaultValue ?? field.value) ||
    field.checked !== field.defaultChecked ||
    field.selected !== field.defaultSelected);

/**
 * @param {string} name
 * @param {Element} element
 * @param {"update" | "remove"} how
 */
function mayChange(name, element, how) {
  // Controls look alike, and the one that has the focus must not turn into its neighbour.
  if (/^(data-|href|formaction)/.test(name) && element.matches("a, button"))
    /** @type {HTMLElement} */ (element).blur();
  if (name === "open") return how === "update";
  return !(["value", "checked", "selected"].includes(name) && isTouched(element));
}

/** @type {(old: Node, fresh: Node) => boolean} The browser compares far sooner than idiomorph walks. */
const differs = (old, fresh) =>
  !(old.isEqualNode(fresh) || (fresh instanceof Element && fresh.hasAttribute("data-unchanged")));

/**
 * Stands in markup for an element that is to stay as it is, so that it need not be parsed again.
 * @param {Element} element It has an id.
 */
export const unchanged = ({ localName, id }) =>
  new Markup(`<${localName} id="${escaped(id)}" data-unchanged></${localName}>`);

/**
 * @param {Element} element
 * @param {DocumentFragment} fresh
 * @param {"outerHTML" | "innerHTML"} morphStyle
 */
const morphTo = (element, fresh, morphStyle) =>
  Idiomorph.morph(element, morphStyle === "outerHTML" ? fresh.children : [...fresh.childNodes], {
    morphStyle,
    callbacks: { beforeNodeMorphed: differs, beforeAttributeUpdated: mayChange },
  });

/** @type {(element: Element, markup: Markup) => void} */
export const morph = (element, markup) => morphTo(element, parse(markup), "outerHTML");

/**
 * For an element whose children are all blocks. idiomorph would match the spaces between them, and so move
 * every child that follows a new one, to be laid out afresh.
 * @param {Element} element
 * @param {Markup} markup
 */
export function morphBlocks(element, markup) {
  const fresh = parse(markup);
  for (const parent of [element, ...fresh.children]) {
    for (const node of [...parent.childNodes]) if (node instanceof Text) node.remove();
  }
  morphTo(element, fresh, "outerHTML");
}

/** @type {(element: Element, markup: Markup) => void} */
export const morphInside = (element, markup) => morphTo(element, parse(markup), "innerHTML");

// For `hx-swap="morph"`. The extension that comes with idiomorph can be told what to keep only by eval.
window.htmx?.defineExtension("morph", {
  isInlineSwap: (/** @type {string} */ style) => style === "morph",
  /** @type {(style: string, element: Element, fresh: DocumentFragment) => unknown} */
  handleSwap: (style, element, fresh) => style === "morph" && morphTo(element, fresh, "outerHTML"),
});
