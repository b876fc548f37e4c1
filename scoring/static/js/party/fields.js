// A round read from the entry form's fields, and back. Its twin is in scoring/party/forms/entry.py.

import {
  handOfTiles,
  handText,
  lastFromJson,
  RuleError,
  readHand,
  strip,
  sum,
  tileText,
} from "../rules/hands.js";
import { checkRound, pricesLoneTiles, sidesOf } from "../rules/rounds.js";
import { explainError } from "../wording/errors.js";
import { entryText } from "../wording/rounds.js";

/** @import { Entry, Hand } from "../rules/hands.js" */
/** @import { Round, Rules, Table } from "../rules/rounds.js" */
/** @typedef {Record<string, string>} Fields `ending`, `last`, `hand0` to `hand3`, `hand0b`, `hand1b` and `partner`. */

const LONGEST_FIELD = 200;

export class BadEntry extends Error {
  /**
   * @param {string} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** @param {() => Round} read */
export function orBadEntry(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadEntry) return error;
    throw error;
  }
}

/**
 * @param {number | null} out
 * @param {number | null} seat
 */
export function endingText(out, seat) {
  if (out === null) return "fish";
  return seat === null ? `out-${out}` : `out-${out}-${seat}`;
}

/**
 * Reads the fields alone, so that a round which waited on the phone still reads after the rules change.
 * @param {Fields} fields
 * @param {Table} table
 * @returns {Round}
 */
export function readRound(fields, table) {
  const ending = endings(table).find(({ out, seat }) => endingText(out, seat) === fields.ending);
  if (!ending) throw new BadEntry("ending", explainError(new RuleError("BadEnding")));
  const hands = sidesOf(table).map((side) => {
    const [first, second] = [`hand${side}`, `hand${side}b`];
    if (side === ending.out)
      return table.pairs && strip(fields.partner ?? "") ? readField(fields, "partner") : [];
    if (table.pairs && second in fields) return [...readField(fields, first), ...readField(fields, second)];
    return readField(fields, first, table.pairs);
  });
  try {
    return { hands, ...ending, last: ending.out === null ? undefined : lastFromJson(fields.last || null) };
  } catch (error) {
    throw error instanceof RuleError ? new BadEntry("ending", explainError(error)) : error;
  }
}

/**
 * The round if the rules accept it. Otherwise a `BadEntry` says why not.
 * @param {Fields} fields
 * @param {Table} table
 * @param {Rules} rules
 */
export function readChecked(fields, table, rules) {
  const played = readRound(fields, table);
  try {
    checkRound(played, table, rules);
  } catch (error) {
    throw error instanceof RuleError ? badEntry(error, played, fields) : error;
  }
  return played;
}

/**
 * The fields that a scorer would have typed for this round.
 * @param {Round} played
 * @param {Rules} rules
 */
export function fieldsOf(played, rules) {
  /** @type {Fields} */
  const fields = { ending: endingText(played.out, played.seat) };
  if (played.last) fields.last = played.last;
  for (const [side, entry] of played.hands.entries()) {
    if (side === played.out) {
      fields.partner = entryText(entry);
    } else if (entry.length === 2 && pricesLoneTiles(rules)) {
      [fields[`hand${side}`], fields[`hand${side}b`]] = entry.map(handText);
    } else {
      fields[`hand${side}`] = entry.map(handText).join("+");
    }
  }
  return fields;
}

/**
 * @param {Table} table
 * @returns {Omit<Round, "hands">[]}
 */
function endings(table) {
  const seats = table.pairs ? [0, 1, null] : [null];
  return [
    ...sidesOf(table).flatMap((out) => seats.map((seat) => ({ out, seat }))),
    { out: null, seat: null },
  ];
}

/**
 * @param {Fields} fields
 * @param {string} name
 * @returns {Entry}
 */
function readField(fields, name, forPair = false) {
  const text = fields[name] ?? "";
  const terms = text.split("+");
  try {
    return forPair && terms.length === 2 ? terms.map(readAddedHand) : [readAddedHand(text)];
  } catch (error) {
    throw error instanceof RuleError ? new BadEntry(name, explainError(error)) : error;
  }
}

/**
 * One hand, which may be added up as `5+7+3`.
 * @param {string} text
 * @returns {Hand}
 */
function readAddedHand(text) {
  if ([...text].length > LONGEST_FIELD) throw new RuleError("UnreadableHand", { text });
  const terms = text.split("+").map(readHand);
  if (terms.every((term) => term.tiles.length)) return handOfTiles(terms.flatMap((term) => term.tiles));
  if (terms.some((term) => term.tiles.length)) throw new RuleError("UnreadableHand", { text });
  return { pips: sum(terms.map((term) => term.pips)), tiles: [] };
}

/**
 * Puts what the rules refused beside the field that it is about.
 * @param {RuleError} error
 * @param {Round} played
 * @param {Fields} fields
 */
function badEntry(error, played, fields) {
  const { side } = error;
  let field = `hand${side}`;
  if (side === null) field = "ending";
  else if (side === played.out) field = "partner";
  else if (`${field}b` in fields && blamesSecondHand(error, played.hands[side])) field += "b";
  return new BadEntry(field, explainError(error));
}

/**
 * @param {RuleError} error
 * @param {Entry} entry
 */
function blamesSecondHand(error, entry) {
  const last = entry[entry.length - 1];
  if (error.kind === "RepeatedTile") return last.tiles.some((tile) => tileText(tile) === error.text);
  return last.pips > entry[0].pips;
}
