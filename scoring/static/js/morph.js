// Brings part of the page up to date by changing only what differs,
// so that a tap under way, the focus and an open round outlast a redraw.

/** @import { Markup } from "./stencils.js" */

/** @param {Markup} markup */
export function parse(markup) {
  const holder = document.createElement("template");
  holder.innerHTML = markup.html;
  return holder.content;
}

/**
 * @param {Element} element
 * @param {Markup} markup One element, of the same kind.
 */
export function morph(element, markup) {
  morphElement(element, /** @type {Element} */ (parse(markup).firstElementChild));
}

/**
 * @param {Element} element
 * @param {Markup} markup
 */
export function morphInside(element, markup) {
  morphChildren(element, parse(markup));
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function morphElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morphChildren(old, fresh) {
  let present = old.firstChild;
  for (const wanted of Array.from(fresh.childNodes)) {
    const match = firstLike(wanted, present);
    if (!match) {
      old.insertBefore(wanted, present);
      continue;
    }
    removeUntil(present, match);
    present = match.nextSibling;
    if (match instanceof Element && wanted instanceof Element) morphElement(match, wanted);
    else if (match.nodeValue !== wanted.nodeValue) match.nodeValue = wanted.nodeValue;
  }
  removeUntil(present, null);
}

/**
 * Text matches only in place: looking ahead for it would throw away the elements in between.
 * @param {Node} wanted
 * @param {ChildNode | null} from
 */
function firstLike(wanted, from) {
  if (!(wanted instanceof Element)) return from?.nodeType === wanted.nodeType ? from : null;
  const kind = kindOf(wanted);
  let node = from;
  while (node && !(node instanceof Element && kindOf(node) === kind)) node = node.nextSibling;
  return node;
}

/** @param {Element} element */
const kindOf = (element) => `${element.nodeName}#${element.id || jobOf(element)}.${element.classList[0]}`;

/**
 * Controls look alike, and the one that has the focus must not turn into its neighbour.
 * @param {Element} element
 */
function jobOf(element) {
  if (!element.matches("a, button")) return "";
  const job = Array.from(element.attributes).find(({ name }) => /^(data-|href|formaction)/.test(name));
  return job ? `${job.name}=${job.value}` : "";
}

/**
 * @param {ChildNode | null} from
 * @param {ChildNode | null} end
 */
function removeUntil(from, end) {
  let node = from;
  while (node && node !== end) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}
