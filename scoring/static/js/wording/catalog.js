// Texts in the user's language, from the element that the template tag `phone_catalog` prints.
// The build finds the messages by reading the scripts, so each must be a plain string in its call.

/**
 * @typedef {object} Catalog
 * @property {string} language
 * @property {Record<string, string>} texts
 * @property {Record<string, Partial<Record<Intl.LDMLPluralRule, string>>>} plurals
 */

/** @type {Catalog | undefined} */
let loaded;
/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/** @returns {Catalog} */
function catalog() {
  const element = !loaded && document.getElementById("catalog");
  if (element) loaded = JSON.parse(element.textContent ?? "");
  return loaded ?? { language: "en", texts: {}, plurals: {} };
}

/** @param {string} id */
const gettext = (id) => catalog().texts[id] ?? id;

export { gettext as _ };

/**
 * @param {string} context
 * @param {string} id
 */
export const pgettext = (context, id) => catalog().texts[`${context}\x04${id}`] ?? id;

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export const ngettext = (one, many, count) => pluralForm(one, count) ?? (count === 1 ? one : many);

/**
 * @param {string} id
 * @param {number} count
 */
function pluralForm(id, count) {
  const { language, plurals } = catalog();
  const forms = plurals[id];
  if (!forms) return undefined;
  pluralRules = pluralRules ?? new Intl.PluralRules(language);
  return forms[pluralRules.select(count)] ?? forms.other;
}

/**
 * Fills `%s` and `%d` with one value, or `%(name)s` and `%(name)d` from an object.
 * It takes one pass, so a name that looks like a placeholder stays as it is.
 * @param {string} text
 * @param {string | number | Record<string, unknown>} values
 */
export function format(text, values) {
  return text.replace(/%%|%(?:\((\w+)\))?[sd]/g, (placeholder, name) => {
    if (placeholder === "%%") return "%";
    return String(typeof values === "object" ? values[name] : values);
  });
}
