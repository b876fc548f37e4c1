// Looks up each at-rule, selector, property and value of a stylesheet in MDN's data.
import { find, findAll, generate, parse, walk } from "css-tree";
import { isTooNew, mdn } from "./support.mjs";

/** @import { CssNode, Declaration, Rule } from "css-tree" */
/** @import { Fault, File } from "./main.mjs" */

const { properties, selectors, types } = mdn.css;
const FUNCTIONS = { ...types.color, ...types.gradient, ...types.image, ...types["basic-shape"], ...types };
// MDN lists these only in groups: dvh, svh, lvh, cqw and their kin.
const NEW_UNITS = /^([dsl]v|cq)/;
const GAP = /^(grid-)?(row-|column-)?gap$/;

/**
 * @param {File[]} files
 * @returns {Fault[]}
 */
export function styleFaults(files) {
  const sheets = files.map(({ source }) => parse(source, { positions: true, parseCustomProperty: true }));
  const rules = sheets.flatMap((sheet) => findAll(sheet, ({ type }) => type === "Rule"));
  const grids = new Set(rules.filter((rule) => displayOf(rule)?.endsWith("grid")).flatMap(selectorsOf));
  return files.flatMap((file, index) => {
    /** @type {Fault[]} */
    const faults = [];
    walk(sheets[index], function (node) {
      if (isFeatureTest(node)) return walk.skip;
      const what = newFeature(node, this.rule, grids);
      if (what) faults.push({ file, line: node.loc.start.line, what });
    });
    return faults;
  });
}

/**
 * Old phones enter `@supports not`, and pass a test for `gap` because their grids have it.
 * @param {CssNode} node
 */
function isFeatureTest(node) {
  return node.type === "Atrule" && node.name === "supports" && !/^not\b|gap:/.test(generate(node.prelude));
}

/**
 * @param {CssNode} node
 * @param {Rule | null} rule The one that holds the node.
 * @param {Set<string>} grids The selectors that some stylesheet makes a grid.
 */
function newFeature(node, rule, grids) {
  switch (node.type) {
    case "Atrule":
      return isTooNew(mdn.css["at-rules"][node.name]) && `@${node.name}`;
    case "FeatureRange":
      return "a range in a query";
    case "Rule":
      return rule && "nesting";
    case "Raw":
      return node.value.includes("{") && "nesting";
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return newSelector(node, rule);
    case "Declaration":
      return (
        rule && (flexGap(node, rule, grids) || newProperty(node, rule) || valueWithNoFallback(node, rule))
      );
    default:
      return false;
  }
}

/**
 * A browser drops the whole rule for one selector that it does not know.
 * @param {CssNode} pseudo
 * @param {Rule | null} rule
 */
function newSelector({ name, children }, rule) {
  // Without such a rule, the browser draws its own focus ring.
  if (name === "focus-visible" && selectorsOf(rule).every((each) => each.includes(name))) return false;
  if (name === "not") {
    const list = children.first.children;
    return (list.size > 1 || list.first.children.size > 1) && ":not() of more than one simple selector";
  }
  return !name.startsWith("-") && isTooNew(selectors[name]) && `:${name}`;
}

/**
 * @param {Declaration} declaration
 * @param {Rule} rule
 * @param {Set<string>} grids
 */
function flexGap({ property, value }, rule, grids) {
  if (!GAP.test(property) || generate(value) === "0") return false;
  const isGrid = displayOf(rule)?.endsWith("grid") ?? selectorsOf(rule).every((each) => grids.has(each));
  return !isGrid && `${property} without display: grid`;
}

/**
 * @param {Declaration} declaration
 * @param {Rule} rule
 */
function newProperty({ property }, rule) {
  const prefix = declarationsOf(rule, `-webkit-${property}`).length ? "-webkit-" : undefined;
  return !property.startsWith("-") && isTooNew(properties[property], prefix) && property;
}

/**
 * @param {Declaration} declaration
 * @param {Rule} rule
 */
function valueWithNoFallback(declaration, rule) {
  const value = newValue(declaration, rule);
  if (!value) return false;
  // A browser takes these unread, so they replace the fallback even where they then fail.
  if (declaration.property.startsWith("--") || generate(declaration.value).includes("var(")) {
    return `${generate(value)} in or beside a variable, where only @supports gives a fallback`;
  }
  const alike = declarationsOf(rule, declaration.property);
  const hasFallback = alike.slice(0, alike.indexOf(declaration)).some((earlier) => !newValue(earlier, rule));
  return !hasFallback && `${generate(value)} with no fallback`;
}

/**
 * @param {Declaration} declaration
 * @param {Rule} rule
 */
function newValue({ property, value }, rule) {
  // A phone has no cursor to get wrong.
  if (property === "cursor") return null;
  const keywords = properties[property] ?? {};
  const inFlex = displayOf(rule)?.endsWith("flex") ? keywords.context_flex : undefined;
  return find(value, ({ type, name, unit }) => {
    if (type === "Dimension") return NEW_UNITS.test(unit) || isTooNew(types.length[unit]);
    if (type === "Function") return isTooNew(FUNCTIONS[name]);
    return type === "Identifier" && isTooNew(inFlex?.[`${name}_in_flex`] ?? keywords[name]);
  });
}

/**
 * @param {Rule} rule
 * @param {string} property
 * @returns {Declaration[]}
 */
function declarationsOf(rule, property) {
  return rule.block.children.toArray().filter((node) => node.property === property);
}

/** @param {Rule} rule */
function displayOf(rule) {
  const last = declarationsOf(rule, "display").at(-1);
  return last && generate(last.value);
}

/**
 * @param {Rule | null} rule
 * @returns {string[]}
 */
function selectorsOf(rule) {
  return rule?.prelude.children?.toArray().map((selector) => generate(selector)) ?? [];
}
