// What the oldest phones that we serve can do, by MDN's data.
import { createRequire } from "node:module";

/** @import { Identifier } from "@mdn/browser-compat-data" */

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 13.4, chrome_android: 80 };

/**
 * A feature that MDN does not list is taken to be an old one.
 * @param {Identifier | undefined} feature
 * @param {string} [prefix] One that the source gives as well, such as "-webkit-".
 */
export function isTooNew(feature, prefix) {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const ways = [feature.__compat.support[browser] ?? []].flat();
    return !ways.some(
      (way) =>
        number(way.version_added) <= oldest &&
        number(way.version_removed) > oldest &&
        [undefined, prefix].includes(way.prefix) &&
        !way.alternative_name &&
        !way.flags,
    );
  });
}

/** @param {string | false | undefined} version Such as "14.5", "≤37" or "preview". */
function number(version) {
  return Number(String(version).replace("≤", "")) || Infinity;
}
