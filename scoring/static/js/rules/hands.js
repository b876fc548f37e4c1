// Tiles and hands. The twin of errors.py, hands.py and notation.py in scoring/rules/.

/** @import { Rules } from "./rounds.js" */
/** @typedef {{left: number, right: number}} Tile */
/** @typedef {{pips: number, tiles: Tile[]}} Hand Pips as entered: a number alone, or counted from tiles. */
/** @typedef {Hand[]} Entry One side's hands: none if it went out, one total, or one for each partner. */

/** What the rules refuse. `explainError` puts it into words. */
export class RuleError extends Error {
  /**
   * @param {string} kind The name of the class in errors.py.
   * @param {{side?: number | null, text?: string, total?: number, expected?: number, key?: string}} [facts]
   */
  constructor(kind, facts = {}) {
    super(kind);
    this.kind = kind;
    this.side = facts.side ?? null;
    this.text = facts.text;
    this.total = facts.total;
    this.expected = facts.expected;
    this.key = facts.key;
  }
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Tile} tile */
export const tileText = (tile) => `${tile.left}-${tile.right}`;

/**
 * The same tile with its larger half first: 4-6 and 6-4 are one tile.
 * @param {Tile} tile
 * @returns {Tile}
 */
export const upright = ({ left, right }) => ({ left: Math.max(left, right), right: Math.min(left, right) });

/**
 * @param {Tile[]} tiles
 * @returns {Hand}
 */
export const handOfTiles = (tiles) => ({ pips: sum(tiles.map((tile) => tile.left + tile.right)), tiles });

/** @param {Hand} hand */
export const handText = (hand) => hand.tiles.map(tileText).join(" ") || String(hand.pips);

const HALVES = [0, 1, 2, 3, 4, 5, 6];
/** @type {Tile[]} */
export const SET = HALVES.flatMap((left) => HALVES.slice(0, left + 1).map((right) => ({ left, right })));
export const LAST_TILES = ["0-0", "6-6"];
export const PIPS_IN_SET = handOfTiles(SET).pips;

// White space as Python knows it. JavaScript's own lacks five of its characters and adds U+FEFF.
const SPACE = "[\\p{White_Space}\\x1c-\\x1f]";
export const SPACES = new RegExp(`${SPACE}+`, "gu");
const OUTER_SPACES = new RegExp(`^${SPACE}+|${SPACE}+$`, "gu");
const NUMBER = /^[0-9]{1,9}$/;
const NEGATIVE = new RegExp(`^[-–—−]${SPACE}*[0-9]+$`, "u");
const TILE = /^([0-9]{1,3})[-–—−:]([0-9]{1,3})$/;

/** @param {string} text */
export const strip = (text) => text.replace(OUTER_SPACES, "");

/**
 * Reads `17` or `6-4 5-5`.
 * @param {string} typed
 * @returns {Hand}
 */
export function readHand(typed) {
  const text = strip(typed);
  if (!text) throw new RuleError("MissingHand");
  if (NUMBER.test(text)) return { pips: Number(text), tiles: [] };
  if (NEGATIVE.test(text)) throw new RuleError("NegativeHand", { text });
  const words = text.replace(/,/g, " ").split(SPACES).filter(Boolean);
  if (!words.length) throw new RuleError("UnreadableHand", { text });
  return handOfTiles(words.map((word) => readTile(word, text)));
}

/**
 * What this is worth as one player's whole hand.
 * @param {Hand} hand
 * @param {Rules} rules
 */
export function worth(hand, rules) {
  if (hand.pips === 0) return rules.lone_blank;
  if (handText(hand) === "6-6") return rules.lone_six;
  if (String(hand.tiles.map(tileText).sort()) === String(LAST_TILES)) return rules.lone_doubles;
  return hand.pips;
}

/**
 * @param {string} word
 * @param {string} whole
 * @returns {Tile}
 */
function readTile(word, whole) {
  const halves = word.match(TILE);
  if (!halves) throw new RuleError("UnreadableHand", { text: whole });
  const tile = { left: Number(halves[1]), right: Number(halves[2]) };
  if (!HALVES.includes(upright(tile).left)) throw new RuleError("UnknownTile", { text: word });
  return tile;
}

/**
 * Hands as the league file writes them.
 * @param {Entry[]} hands
 */
export const handsToJson = (hands) => hands.map(entryToJson);

/**
 * @param {unknown[]} entries
 * @returns {Entry[]}
 */
export function handsFromJson(entries) {
  return entries.map((entry, side) => {
    try {
      return entryFromJson(entry);
    } catch (error) {
      if (error instanceof RuleError) error.side = side;
      throw error;
    }
  });
}

/**
 * Its halves may be parted as in a hand.
 * @param {unknown} last
 */
export function lastFromJson(last = null) {
  if (last === null) return undefined;
  try {
    const tile = handText(handFromJson(last));
    if (LAST_TILES.includes(tile)) return tile;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  throw new RuleError("BadLastTile");
}

/** @param {Entry} entry */
function entryToJson(entry) {
  const hands = entry.map((hand) => (hand.tiles.length ? handText(hand) : hand.pips));
  return hands.length > 1 ? hands : (hands[0] ?? null);
}

/** @param {unknown} entry */
function entryFromJson(entry) {
  if (entry === null) return [];
  if (!Array.isArray(entry)) return [handFromJson(entry)];
  // A list means "one for each player", so a short one has lost somebody's hand.
  if (entry.length < 2) throw new RuleError("MissingHand");
  return entry.map(handFromJson);
}

/** @param {unknown} hand */
function handFromJson(hand) {
  if (hand === null) throw new RuleError("MissingHand");
  if (typeof hand === "string" || Number.isInteger(hand)) return readHand(String(hand));
  throw new RuleError("UnreadableHand", { text: JSON.stringify(hand) });
}
