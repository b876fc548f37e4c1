// A party's rules in sentences, to read out before play. The twin of scoring/party/wording/rules_card.py.

import { countsPartner, pricesLoneSix, sideSize } from "../rules/rounds.js";
import { dealtFor } from "../rules/settings.js";
import { _, format } from "./catalog.js";

/** @import { Rules, Table } from "../rules/rounds.js" */
/** @typedef {[heading: string, sentences: string[]]} Section */

/**
 * @param {Rules} rules
 * @param {Table} table
 * @returns {Section[]}
 */
export function rulesCard(rules, table) {
  const numbers = dealtFor(rules, table.sides * sideSize(table));
  /** @type {Section[]} */
  const sections = [
    [_("The deal"), deal(table)],
    [_("The lead"), lead(rules)],
    [_("Going out"), goingOut(rules, table)],
    [_("Fish"), fish(rules, table)],
    [_("Lone tiles"), loneTiles(rules)],
    [_("The record"), record(rules)],
    [_("The goat"), goat()],
  ];
  return sections
    .filter(([, sentences]) => sentences.length)
    .map(([heading, sentences]) => [heading, sentences.map((each) => format(each, numbers))]);
}

/** @param {Table} table */
function deal(table) {
  const seating = table.pairs ? _("Two pairs play, partners opposite.") : _("Everyone plays for themselves.");
  return [seating, _("Each player takes %(deal)d tiles.")];
}

/** @param {Rules} rules */
function lead(rules) {
  if (rules.lead === "double") return [_("The lowest double leads every round.")];
  return [
    _("The lowest double leads the first round."),
    _("Then whoever went out leads, and after a fish the lightest side. A tie changes nothing."),
  ];
}

/**
 * @param {Rules} rules
 * @param {Table} table
 */
function goingOut(rules, table) {
  const sentences = [
    _("Whoever lays their last tile wins the round. The other sides take their own pips as a penalty."),
  ];
  if (countsPartner(table, rules)) {
    sentences.push(_("The tiles left with the winner’s partner are added to that penalty."));
  } else if (table.pairs) {
    sentences.push(_("The tiles left with the winner’s partner do not count."));
  }
  return sentences;
}

/**
 * @param {Rules} rules
 * @param {Table} table
 */
function fish(rules, table) {
  const writes = {
    own: _("The lightest side wins. The others take their own pips."),
    all: _("The lightest side wins. The others take their own pips and the winner’s."),
    difference: _("The lightest side wins. The others take their own pips less the winner’s."),
  };
  const tie = {
    carry: _("In a tie the tied pips are carried (“eggs”), and the next round’s loser pays them."),
    both: _("In a tie every side takes its own pips."),
    redeal: _("In a tie nothing is written, and the tiles are dealt again."),
  };
  const sentences = [writes[rules.fish_writes], tie[rules.fish_tie]];
  if (rules.fish_tie === "carry" && table.sides > 2) {
    sentences.push(
      _("A side heavier than the tied ones takes its own pips. The heaviest loser pays the eggs."),
    );
  }
  return sentences;
}

/** @param {Rules} rules */
function loneTiles(rules) {
  const sentences = [];
  if (rules.lone_blank) sentences.push(_("0-0 as a player’s only tile counts as %(lone_blank)d."));
  if (pricesLoneSix(rules)) sentences.push(_("6-6 as a player’s only tile counts as %(lone_six)d."));
  return sentences;
}

/** @param {Rules} rules */
function record(rules) {
  if (!rules.threshold) return [_("Every penalty is written at once.")];
  const opening = rules.threshold_rule === "opening";
  const sentences = [
    opening
      ? _("A record is opened by one penalty of %(threshold)d or more. After that, all is written.")
      : _("A penalty of %(threshold)d or more is written at once."),
  ];
  if (rules.small_penalty === "dropped") {
    sentences.push(_("A penalty that is not written is forgotten."));
  } else if (opening) {
    sentences.push(_("Smaller penalties are remembered, and written at the opening."));
  } else {
    sentences.push(_("Smaller penalties are remembered, and written once they add up to %(threshold)d."));
  }
  if (rules.small_penalty === "burnt_on_win") sentences.push(_("Winning a round burns what is remembered."));
  return sentences;
}

function goat() {
  return [
    _("The first side to reach %(limit)d is the goat. Only written points count."),
    _("If several reach it in one round, the highest record is the goat."),
    _("If the highest records are equal, each of them is a goat."),
  ];
}
