// A party's rules in sentences, to read out before play. The twin of scoring/party/wording/rules_card.py.

import { LAST_TILES } from "../rules/hands.js";
import { countsPartner, sideSize } from "../rules/rounds.js";
import { dealtFor, finishOf, forSides, presetOf } from "../rules/settings.js";
import { _, format } from "./catalog.js";

/** @import { Rules, Table } from "../rules/rounds.js" */
/** @typedef {[heading: string, sentences: string[]]} Section */

/**
 * @param {Rules} agreed
 * @param {Table} table
 * @returns {Section[]}
 */
export function rulesCard(agreed, table) {
  const rules = dealtFor(forSides(agreed, table.sides), table.sides * sideSize(table));
  /** @type {Section[]} */
  const sections = [
    [_("The deal"), deal(table)],
    [_("The lead"), lead(rules)],
    [_("Going out"), goingOut(rules, table)],
    [_("Fish"), fish(rules, table)],
    [_("Lone tiles"), loneTiles(rules)],
    [_("The last tile"), lastTile(rules)],
    [_("The record"), record(rules)],
    [_("The goat"), goat(rules)],
  ];
  return sections
    .filter(([, sentences]) => sentences.length)
    .map(([heading, sentences]) => [heading, sentences.map((each) => format(each, rules))]);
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
    rules.shown === "points"
      ? _("Whoever lays their last tile wins the round, and writes the other side’s pips.")
      : _("Whoever lays their last tile wins the round. The other sides take their own pips as a penalty."),
  ];
  if (countsPartner(table, rules)) {
    sentences.push(_("The tiles left with the winner’s partner are added to them."));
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
    penalties: {
      own: _("The others take their own pips."),
      all: _("The others take their own pips and the winner’s."),
      difference: _("The others take their own pips less the winner’s."),
    },
    points: {
      own: _("It writes the other side’s pips."),
      all: _("It writes the pips of both sides."),
      difference: _("It writes the difference."),
    },
  };
  const sentences = [_("The lightest side wins."), writes[rules.shown][rules.fish_writes], tiedFish(rules)];
  if (rules.fish_tie === "carry" && table.sides > 2) {
    sentences.push(
      _("A side heavier than the tied ones takes its own pips. The heaviest loser pays the eggs."),
    );
  }
  return sentences;
}

/** @param {Rules} rules */
export function tiedFish(rules) {
  if (rules.fish_tie === "both") return _("In a tie every side takes its own pips.");
  if (rules.fish_tie === "redeal") return _("In a tie nothing is written, and the tiles are dealt again.");
  return rules.shown === "points"
    ? _("In a tie the tied pips are carried (“eggs”), and the next round’s winner writes them.")
    : _("In a tie the tied pips are carried (“eggs”), and the next round’s loser pays them.");
}

/** @param {Rules} rules */
function loneTiles(rules) {
  const sentences = [];
  if (rules.lone_blank) sentences.push(_("0-0 as a player’s only tile counts as %(lone_blank)d."));
  if (rules.lone_six !== 12) sentences.push(_("6-6 as a player’s only tile counts as %(lone_six)d."));
  if (rules.lone_doubles !== 12)
    sentences.push(_("0-0 and 6-6 as a player’s only tiles count as %(lone_doubles)d."));
  return sentences;
}

/** @param {Rules} rules */
function lastTile(rules) {
  const sentences = {
    ends: _("Going out on %(tile)s wins the party at once."),
    ends_from_threshold: _(
      "Going out on %(tile)s wins the party, if that round brings %(threshold)d or more.",
    ),
  };
  return LAST_TILES.flatMap((tile) => {
    const finish = finishOf(rules, 2, tile);
    return finish ? format(sentences[finish], { ...rules, tile }) : [];
  });
}

/** @param {Rules} rules */
function record(rules) {
  const sentences = rules.threshold ? threshold(rules) : [_("Any number is written at once.")];
  if (rules.wiping === "on_win") {
    sentences.push(
      rules.shown === "points"
        ? _("If the loser of a round has a record, it is wiped to 0 in place of any writing.")
        : _("If the winner of a round has a record, it is wiped to 0 in place of any writing."),
    );
  }
  return sentences;
}

/** @param {Rules} rules */
function threshold(rules) {
  const opening = rules.threshold_rule === "opening";
  const sentences = [
    opening
      ? _("A record is opened by %(threshold)d or more in one round. After that, all is written.")
      : _("%(threshold)d or more is written at once."),
  ];
  if (rules.small_penalty === "dropped") {
    sentences.push(_("Less than that is forgotten."));
  } else if (opening) {
    sentences.push(_("Less than that is remembered, and written at the opening."));
  } else {
    sentences.push(_("Less than that is remembered, and written once it adds up to %(threshold)d."));
  }
  if (rules.small_penalty === "burnt_on_win") {
    sentences.push(
      rules.shown === "points"
        ? _("Losing a round burns what is remembered.")
        : _("Winning a round burns what is remembered."),
    );
  }
  return sentences;
}

/** @param {Rules} rules */
function goat(rules) {
  const sentences =
    rules.shown === "points"
      ? [_("The first side to reach %(limit)d wins, and the other is the goat. Only written points count.")]
      : [
          _("The first side to reach %(limit)d is the goat. Only written points count."),
          _("If several reach it in one round, the highest record is the goat."),
          _("If the highest records are equal, each of them is a goat."),
        ];
  if (presetOf(rules) === "naval")
    sentences.push(
      _("Tables play this game differently. For any other ending, tap Finish now and name the goat."),
    );
  return sentences;
}
