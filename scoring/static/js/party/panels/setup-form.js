// Reads the New party form as scoring/party/forms/new_party.py does. The server checks it again on arrival.

import { SPACES, strip } from "../../rules/hands.js";
import { NUMBERS, rulesFromJson } from "../../rules/settings.js";
import { _, format } from "../../wording/catalog.js";

/** @import { Player, Setup } from "../../outbox/types.js" */
/** @import { Rules } from "../../rules/rounds.js" */
/** @typedef {Record<string, string>} Errors By the name of the field. */

// As in scoring/limits.py.
export const NAME_LENGTH = 60;
export const NOTE_LENGTH = 500;
export const RECORD = 99999;
export const MOST_NAMED_RULES = 6; // As in party/queries/parties.py.
export const CHAIRS = ["name1", "name2", "name3", "name4"];

/** @param {string} name */
export const tidy = (name) =>
  name
    .replace(/[\xad\u200b\u200e\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g, "")
    .normalize("NFC")
    .replace(SPACES, " ")
    .trim();

/**
 * Equal for names that differ only in case, spaces or the kind of apostrophe.
 * Lower case and then upper stands in for Python's `casefold`, which keeps the dotless ı apart from i.
 * @param {string} name
 */
export const nameKey = (name) =>
  tidy(name)
    .replace(/[’ʼ‘`´′]/g, "'")
    .toLowerCase()
    .replace(/[^ı]+/g, (letters) => letters.toUpperCase())
    .normalize("NFC");

/**
 * @param {(field: string) => string} typed
 * @param {Rules} usual It gives the names of the settings.
 * @param {Map<string, Player>} known By the keys of their names.
 * @param {boolean} [needsNames]
 * @returns {{setup: Setup | null, errors: Errors}}
 */
export function readSetup(typed, usual, known, needsNames) {
  const names = CHAIRS.map((chair) => tidy(typed(chair)));
  const inPairs = typed("mode") === "pairs";
  const settings = Object.keys(usual).map((key) => [
    key,
    tidy(typed(key)) && (key === "name" ? tidy : strip)(typed(key)),
  ]);
  const isNameless = !(needsNames || names.some(Boolean));
  const faults = [
    ...(isNameless ? [] : nameFaults(names, inPairs)),
    ...settings.map(([key, text]) => [key, settingFault(key, text)]),
  ];
  const errors = Object.fromEntries(faults.filter(([, fault]) => fault));
  if (Object.keys(errors).length) return { setup: null, errors };

  const seated = isNameless ? names.slice(0, inPairs ? 4 : 2) : names.filter(Boolean);
  const players = seated.map((name) => known.get(nameKey(name)) ?? { id: null, name });
  const seats = inPairs ? [players.slice(0, 2), players.slice(2)] : players.map((player) => [player]);
  const values = settings.map(([key, text]) => [key, key in NUMBERS ? (text ? Number(text) : null) : text]);
  return { setup: { seats, rules: rulesFromJson(Object.fromEntries(values)) }, errors };
}

/**
 * @param {string[]} names
 * @param {boolean} inPairs
 */
function nameFaults(names, inPairs) {
  const keys = names.map(nameKey);
  const faults = names.map((name, chair) => {
    const fault = textFault(name, NAME_LENGTH);
    if (fault || !name || keys.indexOf(keys[chair]) === chair) return fault;
    return format(_("%(name)s already has a seat. One person cannot sit twice."), { name });
  });
  const blank = names.indexOf("");
  if (inPairs && blank >= 0) {
    faults[blank] = _("Pairs need four names. With fewer, choose “Each for themselves”.");
  } else if (names.filter(Boolean).length < 2) {
    faults[blank] = _("Enter at least two names.");
  }
  return CHAIRS.map((field, chair) => [field, faults[chair]]);
}

/**
 * @param {string} key
 * @param {string} text
 */
function settingFault(key, text) {
  if (key === "name") return textFault(text, NAME_LENGTH);
  if (key === "agreed") return textFault(text, NOTE_LENGTH);
  if (!(key in NUMBERS) || key === "deal") return "";
  const { least, most } = NUMBERS[key];
  const fits = /^[0-9]{1,9}$/.test(text) && least <= Number(text) && Number(text) <= most;
  return fits ? "" : format(_("Enter a whole number from %(least)d to %(most)d."), { least, most });
}

/**
 * @param {string} text
 * @param {number} longest
 */
export function textFault(text, longest) {
  const length = [...text].length;
  if (length > longest) {
    return format(_("Too long: the most is %(longest)d characters, and this has %(length)d."), {
      longest,
      length,
    });
  }
  const isUnstorable = /[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text.replace(/[\n\t]/g, ""));
  return isUnstorable ? _("This text holds a control character. Type it again.") : "";
}
