// Tells people apart, spells their names and puts them in order. It is pure.

import { nameKey } from "../party/panels/setup-form.js";

/** @import { Line } from "./types.js" */

// As in scoring/core/names.py.
const ALPHABET = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя";
const CODE_POINTS = 0x110000;

/** @type {Map<string, string>} A few names fill thousands of seats. */
const keys = new Map();

/** @param {string} name */
export function keyOf(name) {
  const key = keys.get(name) ?? nameKey(name);
  keys.set(name, key);
  return key;
}

/**
 * Gives a function that spells any name as its newest party does.
 * @param {Line[]} lines The newest first.
 * @returns {(name: string) => string}
 */
export function spellingIn(lines) {
  const newest = new Map();
  for (const { sides } of lines) {
    for (const names of sides) {
      for (const name of names) if (!newest.has(keyOf(name))) newest.set(keyOf(name), name);
    }
  }
  return (name) => newest.get(keyOf(name)) ?? name;
}

/**
 * The side on which this person sat, or -1.
 * @param {Line} line
 * @param {string} name
 */
export const sideOf = ({ sides }, name) =>
  sides.findIndex((names) => names.some((each) => keyOf(each) === keyOf(name)));

/**
 * Compares as Python does its lists.
 * @param {number[]} one
 * @param {number[]} other
 */
export function compareLists(one, other) {
  const at = one.findIndex((value, index) => value !== other[index]);
  return at < 0 || at === other.length ? one.length - other.length : one[at] - other[at];
}

/**
 * The twin of `sort_key` in scoring/core/names.py. A browser's own order differs from phone to phone.
 * @type {(one: {name: string}, other: {name: string}) => number}
 */
export const byName = (one, other) => compareLists(sortKey(one.name), sortKey(other.name));

/** @param {string} name */
function sortKey(name) {
  const letters = [...keyOf(name).toLowerCase()];
  return [
    ...letters.filter((letter) => letter !== "'").map(placeOfLetter),
    ...letters.map((letter) => codeOf(letter) - CODE_POINTS),
  ];
}

/** @param {string} text */
const codeOf = (text) => text.codePointAt(0) ?? 0;

/**
 * Signs and digits come first, then the Ukrainian alphabet, and then other letters without their accents.
 * @param {string} letter
 */
function placeOfLetter(letter) {
  if (ALPHABET.includes(letter)) return CODE_POINTS + ALPHABET.indexOf(letter);
  return (/\p{L}/u.test(letter) ? 2 * CODE_POINTS : 0) + codeOf(letter.normalize("NFD"));
}
