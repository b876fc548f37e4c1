// Checks on the values in a league file. The twin of scoring/transfer/league_file/values.py.

import { NAME_LENGTH, NOTE_LENGTH, RECORD, textFault, tidy } from "../../party/panels/setup-form.js";
import { RuleError, strip } from "../../rules/hands.js";
import { _, format } from "../../wording/catalog.js";
import { explainError, quoted } from "../../wording/errors.js";

const MOMENT = /^((?:19|20|21)\d\d-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z|[+-]\d\d):?(\d\d)?)?$/;

/** Its message has a line for each fault. */
export class BadFile extends Error {}

/**
 * Says where in the file a refusal arose.
 * @template T
 * @param {string} place
 * @param {() => T} read
 */
export function within(place, read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadFile) throw new BadFile(`${place}: ${error.message}`);
    if (!(error instanceof RuleError)) throw error;
    const hand = error.side === null ? "" : `, hands[${error.side}]`;
    throw new BadFile(`${place}${hand}: ${explainError(error)}`);
  }
}

/** @param {unknown} value */
export const shown = (value) => quoted(typeof value === "string" ? value : JSON.stringify(value));

/**
 * @param {unknown} value
 * @param {string} expected
 */
export function unexpected(value, expected) {
  if (value === null || value === undefined) {
    return new BadFile(format(_("It is missing. Expected: %s."), expected));
  }
  return new BadFile(
    format(_("Found %(value)s. Expected: %(expected)s."), { value: shown(value), expected }),
  );
}

/**
 * @param {unknown} value
 * @returns {Record<string, any>}
 */
export function asObject(value) {
  if (value && typeof value === "object" && !Array.isArray(value)) return value;
  throw unexpected(value, _("an object in braces"));
}

/** @param {unknown} value */
export function asList(value) {
  if (Array.isArray(value)) return value;
  throw unexpected(value, _("a list in square brackets"));
}

/** @param {unknown} value */
export function asString(value) {
  if (typeof value === "string") return value;
  throw unexpected(value, _("text"));
}

/** @param {unknown} value */
export function asFlag(value) {
  if (typeof (value ?? false) === "boolean") return Boolean(value);
  throw unexpected(value, "true, false");
}

/** @param {unknown} value */
export function asNumber(value, most = RECORD) {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw unexpected(value, format(_("a whole number from 0 to %d"), most));
}

/**
 * @param {unknown} value
 * @param {number} count
 */
export function asNumbers(value, count) {
  if (asList(value).length === count) return asList(value).map((each) => asNumber(each));
  throw unexpected(value, _("one number for each side"));
}

/**
 * In its usual spelling, or null if this is no UUID.
 * @param {unknown} value
 */
export function uuidIn(value) {
  const digits = typeof value === "string" ? value.toLowerCase().replace(/^urn:uuid:|[{}-]/g, "") : "";
  return /^[0-9a-f]{32}$/.test(digits) ? digits.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-") : null;
}

/**
 * A day with no time is that day on this phone's clock.
 * @param {unknown} value
 */
export function asMoment(value) {
  const [, day, time, offset, minutes = "00"] =
    (typeof value === "string" && value.trim().match(MOMENT)) || [];
  const began = new Date(
    time ? `${day}T${time}${offset === "Z" ? "Z" : `${offset}:${minutes}`}` : `${day}T12:00`,
  );
  // A browser takes 30 February for a day in March.
  if (!Number.isNaN(began.getTime()) && new Date(day).toJSON().startsWith(day)) {
    return { began, isTimed: Boolean(time) };
  }
  throw unexpected(value, _("a date (2026-05-09) or a time with its offset (2026-05-09T18:30:00+03:00)"));
}

/** @param {unknown} value */
export function asName(value) {
  const name = tidy(asString(value));
  const fault = name ? textFault(name, NAME_LENGTH) : _("Enter a name.");
  if (fault) throw new BadFile(fault);
  return name;
}

/** @param {unknown} value */
export function asNote(value) {
  const note = strip(asString(value).replace(/\r\n?/g, "\n"));
  const fault = textFault(note, NOTE_LENGTH);
  if (fault) throw new BadFile(fault);
  return note;
}
