// Fills in the Django templates that the tag `stencils` put on the page.

/**
 * @typedef {["show", string] | ["if", string, Tree, Tree] | ["for", string, string, Tree, Tree]} Tag
 * @typedef {(string | Tag)[]} Tree
 * @typedef {Record<string, any>} Context
 */

/** @type {Record<string, Tree>} */
const trees = {};

/** Filled-in markup. Any other value is escaped when it is shown. */
export class Markup {
  /** @param {string} html */
  constructor(html) {
    this.html = html;
  }
}

/** @param {Markup} markup */
export function parse(markup) {
  const holder = document.createElement("template");
  holder.innerHTML = markup.html;
  return holder.content;
}

/**
 * @param {string} name
 * @param {Context} context
 */
export function fill(name, context) {
  if (!trees[name]) {
    for (const script of Array.from(document.querySelectorAll("script.stencils"))) {
      Object.assign(trees, JSON.parse(script.textContent ?? ""));
    }
  }
  return new Markup(walk(trees[name], context));
}

/**
 * @param {Tree} tree
 * @param {Context} context
 * @returns {string}
 */
const walk = (tree, context) =>
  tree.map((node) => (typeof node === "string" ? node : fillTag(node, context))).join("");

/**
 * @param {Tag} tag
 * @param {Context} context
 */
function fillTag(tag, context) {
  if (tag[0] === "show") return escaped(valueAt(tag[1], context));
  if (tag[0] === "if") return walk(holds(tag[1], context) ? tag[2] : tag[3], context);
  const [, name, path, body, empty] = tag;
  const values = [...(valueAt(path, context) ?? [])];
  if (!values.length) return walk(empty, context);
  return values.map((value) => walk(body, { ...context, [name]: value })).join("");
}

/**
 * @param {string} path
 * @param {Context} context
 * @returns {any}
 */
const valueAt = (path, context) => path.split(".").reduce((value, key) => value?.[key], context);

/**
 * @param {string} condition
 * @param {Context} context
 */
function holds(condition, context) {
  /** @param {string} test */
  function passes(test) {
    const [, not, path, text] = test.match(/^(not )?(\S+)(?: == "(.*)")?$/) ?? [];
    const value = valueAt(path, context);
    const isTrue = text ? value === text : Boolean(Array.isArray(value) ? value.length : value);
    return not ? !isTrue : isTrue;
  }
  return condition.split(" or ").some((all) => all.split(" and ").every(passes));
}

/** @param {unknown} value */
export function escaped(value) {
  if (value instanceof Markup) return value.html;
  return String(value ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
