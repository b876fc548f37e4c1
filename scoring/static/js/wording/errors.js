// What the rules refuse, in words. The twin of scoring/core/wording/errors.py.

import { PIPS_IN_SET, SPACES } from "../rules/hands.js";
import { _, format } from "./catalog.js";

/** @import { RuleError } from "../rules/hands.js" */

/**
 * Text of any size, short and printable enough for a message.
 * @param {string} text
 */
export function quoted(text) {
  const spaced = [...text].slice(0, 200).join("").replace(SPACES, " ");
  const letters = [...spaced.replace(/\p{C}/gu, "�")];
  const shown = letters.length <= 40 ? letters : [...letters.slice(0, 39), "…"];
  return format(_("“%s”"), shown.join(""));
}

/**
 * A refusal of a table, a round or a result. Those of a setting have no words here.
 * @param {RuleError} error
 */
export function explainError({ kind, text = "", total, expected = 0 }) {
  switch (kind) {
    case "MissingHand":
      return _("Enter the pips left in this hand.");
    case "MissingPartnerHand":
      return _("These rules count the partner’s tiles too. Enter their pips.");
    case "ExtraHand":
      return _("There are more hands than players left holding tiles.");
    case "NegativeHand":
      return format(_("%s is below zero. Pips cannot be negative."), quoted(text));
    case "UnreadableHand":
      return format(_("%s is not a whole number, nor tiles such as 6-4."), quoted(text));
    case "UnknownTile":
      return format(_("The set has no tile %s."), text);
    case "RepeatedTile":
      return format(_("The tile %s appears twice in this round."), text);
    case "TooManyPips":
      return format(_("%(total)s is too many: the whole set has %(most)s pips."), {
        total,
        most: PIPS_IN_SET,
      });
    case "BadTable":
      return _("A party is two pairs, or two to four players each for themselves.");
    case "BlankResult":
      return _("Every record is 0, so there is no goat.");
    case "GoatNeedsTwoSides":
      return _("Only a party of two sides can be known by its goat alone. This one needs records.");
    case "BadGoat":
      return _("The goat must be 0 for the first side, or 1 for the second.");
    case "GoatWithResult":
      return _("A party has either a named goat or a result, not both.");
    case "BadLastTile":
      return _("The last tile can only be 0-0 or 6-6, and only when someone went out.");
    case "WrongHandCount":
      return format(_("There must be one entry in hands for each side: %d in all."), expected);
    default:
      return _("Choose who went out, or a fish.");
  }
}
