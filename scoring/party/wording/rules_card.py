"""A party's rules in sentences, to read out before play."""

from django.utils.translation import gettext as _

from scoring.rules.rounds import Table
from scoring.rules.settings import FishTie, FishWrites, Lead, Rules, SmallPenalty, ThresholdRule


def rules_card(rules: Rules, table: Table) -> list[tuple[str, list[str]]]:
    """Headings, each with its sentences."""
    numbers = rules.dealt_for(table.players).to_json()
    sections = [
        (_("The deal"), _deal(table)),
        (_("The lead"), _lead(rules)),
        (_("Going out"), _going_out(rules, table)),
        (_("Fish"), _fish(rules, table)),
        (_("Lone tiles"), _lone_tiles(rules)),
        (_("The record"), _record(rules)),
        (_("The goat"), _goat()),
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
    sentences = [
        _("Whoever lays their last tile wins the round. The other sides take their own pips as a penalty.")
    ]
    if table.counts_partner(rules):
        sentences.append(_("The tiles left with the winner’s partner are added to that penalty."))
    elif table.pairs:
        sentences.append(_("The tiles left with the winner’s partner do not count."))
    return sentences


def _fish(rules: Rules, table: Table) -> list[str]:
    writes = {
        FishWrites.OWN: _("The lightest side wins. The others take their own pips."),
        FishWrites.ALL: _("The lightest side wins. The others take their own pips and the winner’s."),
        FishWrites.DIFFERENCE: _("The lightest side wins. The others take their own pips less the winner’s."),
    }
    tie = {
        FishTie.CARRY: _(
            "In a tie the tied pips are carried (“eggs”), and the next round’s loser pays them."
        ),
        FishTie.BOTH: _("In a tie every side takes its own pips."),
        FishTie.REDEAL: _("In a tie nothing is written, and the tiles are dealt again."),
    }
    sentences = [writes[rules.fish_writes], tie[rules.fish_tie]]
    if rules.fish_tie is FishTie.CARRY and table.sides > 2:
        sentences.append(
            _("A side heavier than the tied ones takes its own pips. The heaviest loser pays the eggs.")
        )
    return sentences


def _lone_tiles(rules: Rules) -> list[str]:
    blank = [_("0-0 as a player’s only tile counts as %(lone_blank)d.")] if rules.lone_blank else []
    return blank + (
        [_("6-6 as a player’s only tile counts as %(lone_six)d.")] if rules.prices_lone_six else []
    )


def _record(rules: Rules) -> list[str]:
    if not rules.threshold:
        return [_("Every penalty is written at once.")]
    opening = rules.threshold_rule is ThresholdRule.OPENING
    if opening:
        sentences = [
            _("A record is opened by one penalty of %(threshold)d or more. After that, all is written.")
        ]
    else:
        sentences = [_("A penalty of %(threshold)d or more is written at once.")]
    if rules.small_penalty is SmallPenalty.DROPPED:
        sentences.append(_("A penalty that is not written is forgotten."))
    elif opening:
        sentences.append(_("Smaller penalties are remembered, and written at the opening."))
    else:
        sentences.append(
            _("Smaller penalties are remembered, and written once they add up to %(threshold)d.")
        )
    if rules.small_penalty is SmallPenalty.BURNT_ON_WIN:
        sentences.append(_("Winning a round burns what is remembered."))
    return sentences


def _goat() -> list[str]:
    return [
        _("The first side to reach %(limit)d is the goat. Only written points count."),
        _("If several reach it in one round, the highest record is the goat."),
        _("If the highest records are equal, each of them is a goat."),
    ]
