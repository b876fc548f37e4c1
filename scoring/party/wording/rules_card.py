"""A party's rules in sentences, to read out before play."""

from django.utils.translation import gettext as _

from scoring.rules.rounds import Table
from scoring.rules.settings import (
    Finish,
    FishTie,
    FishWrites,
    Lead,
    Rules,
    Shown,
    SmallPenalty,
    ThresholdRule,
    Wiping,
    preset_of,
)


def rules_card(rules: Rules, table: Table) -> list[tuple[str, list[str]]]:
    """Headings, each with its sentences."""
    rules = rules.for_sides(table.sides)
    numbers = rules.dealt_for(table.players).to_json()
    sections = [
        (_("The deal"), _deal(table)),
        (_("The lead"), _lead(rules)),
        (_("Going out"), _going_out(rules, table)),
        (_("Fish"), _fish(rules, table)),
        (_("Lone tiles"), _lone_tiles(rules)),
        (_("The last tile"), _last_tile(rules)),
        (_("The record"), _record(rules)),
        (_("The goat"), _goat(rules)),
    ]
    return [(heading, [each % numbers for each in sentences]) for heading, sentences in sections if sentences]


def _deal(table: Table) -> list[str]:
    seating = _("Two pairs play, partners opposite.") if table.pairs else _("Everyone plays for themselves.")
    return [seating, _("Each player takes %(deal)d tiles.")]


def _lead(rules: Rules) -> list[str]:
    if rules.lead is Lead.DOUBLE:
        return [_("The lowest double leads every round.")]
    return [
        _("The lowest double leads the first round."),
        _("Then whoever went out leads, and after a fish the lightest side. A tie changes nothing."),
    ]


def _going_out(rules: Rules, table: Table) -> list[str]:
    if rules.shown is Shown.POINTS:
        sentences = [_("Whoever lays their last tile wins the round, and writes the other side’s pips.")]
    else:
        sentences = [
            _(
                "Whoever lays their last tile wins the round. "
                "The other sides take their own pips as a penalty."
            )
        ]
    if table.counts_partner(rules):
        sentences.append(_("The tiles left with the winner’s partner are added to them."))
    elif table.pairs:
        sentences.append(_("The tiles left with the winner’s partner do not count."))
    return sentences


def _fish(rules: Rules, table: Table) -> list[str]:
    writes = {
        FishWrites.OWN: _("The others take their own pips."),
        FishWrites.ALL: _("The others take their own pips and the winner’s."),
        FishWrites.DIFFERENCE: _("The others take their own pips less the winner’s."),
    }
    if rules.shown is Shown.POINTS:
        writes = {
            FishWrites.OWN: _("It writes the other side’s pips."),
            FishWrites.ALL: _("It writes the pips of both sides."),
            FishWrites.DIFFERENCE: _("It writes the difference."),
        }
    sentences = [_("The lightest side wins."), writes[rules.fish_writes], _tied_fish(rules)]
    if rules.fish_tie is FishTie.CARRY and table.sides > 2:
        sentences.append(
            _("A side heavier than the tied ones takes its own pips. The heaviest loser pays the eggs.")
        )
    return sentences


def _tied_fish(rules: Rules) -> str:
    if rules.fish_tie is FishTie.BOTH:
        return _("In a tie every side takes its own pips.")
    if rules.fish_tie is FishTie.REDEAL:
        return _("In a tie nothing is written, and the tiles are dealt again.")
    if rules.shown is Shown.POINTS:
        return _("In a tie the tied pips are carried (“eggs”), and the next round’s winner writes them.")
    return _("In a tie the tied pips are carried (“eggs”), and the next round’s loser pays them.")


def _lone_tiles(rules: Rules) -> list[str]:
    sentences = {
        _("0-0 as a player’s only tile counts as %(lone_blank)d."): rules.lone_blank != 0,
        _("6-6 as a player’s only tile counts as %(lone_six)d."): rules.lone_six != 12,
        _("0-0 and 6-6 as a player’s only tiles count as %(lone_doubles)d."): rules.lone_doubles != 12,
    }
    return [sentence for sentence, holds in sentences.items() if holds]


def _last_tile(rules: Rules) -> list[str]:
    sentences = {
        Finish.ENDS: _("Going out on %(tile)s wins the party at once."),
        Finish.ENDS_FROM_THRESHOLD: _(
            "Going out on %(tile)s wins the party, if that round brings %(threshold)d or more."
        ),
    }
    return [
        sentences[finish] % {"tile": tile, "threshold": rules.threshold}
        for tile, finish in rules.finishes.items()
    ]


def _record(rules: Rules) -> list[str]:
    sentences = _threshold(rules) if rules.threshold else [_("Any number is written at once.")]
    if rules.wiping is Wiping.ON_WIN:
        sentences.append(
            _("If the loser of a round has a record, it is wiped to 0 in place of any writing.")
            if rules.shown is Shown.POINTS
            else _("If the winner of a round has a record, it is wiped to 0 in place of any writing.")
        )
    return sentences


def _threshold(rules: Rules) -> list[str]:
    opening = rules.threshold_rule is ThresholdRule.OPENING
    if opening:
        sentences = [
            _("A record is opened by %(threshold)d or more in one round. After that, all is written.")
        ]
    else:
        sentences = [_("%(threshold)d or more is written at once.")]
    if rules.small_penalty is SmallPenalty.DROPPED:
        sentences.append(_("Less than that is forgotten."))
    elif opening:
        sentences.append(_("Less than that is remembered, and written at the opening."))
    else:
        sentences.append(_("Less than that is remembered, and written once it adds up to %(threshold)d."))
    if rules.small_penalty is SmallPenalty.BURNT_ON_WIN:
        sentences.append(
            _("Losing a round burns what is remembered.")
            if rules.shown is Shown.POINTS
            else _("Winning a round burns what is remembered.")
        )
    return sentences


def _goat(rules: Rules) -> list[str]:
    if rules.shown is Shown.POINTS:
        sentences = [
            _("The first side to reach %(limit)d wins, and the other is the goat. Only written points count.")
        ]
    else:
        sentences = [
            _("The first side to reach %(limit)d is the goat. Only written points count."),
            _("If several reach it in one round, the highest record is the goat."),
            _("If the highest records are equal, each of them is a goat."),
        ]
    if preset_of(rules) == "naval":
        sentences.append(
            _("Tables play this game differently. For any other ending, tap Finish now and name the goat.")
        )
    return sentences
