"""Formats, stages, tie-breaks and the owner's actions in the user's language."""

from fractions import Fraction

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from scoring.standings.wording.figures import rounded
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.size import Size
from scoring.tournament.engine.standings import Row, Rule

FORMAT_NAMES = {
    Format.MIXER: gettext_lazy("Mixer"),
    Format.ROUND_ROBIN: gettext_lazy("Round robin"),
    Format.KNOCKOUT: gettext_lazy("Knock-out"),
    Format.SWISS: gettext_lazy("Swiss"),
}
FORMAT_IDEAS = {
    Format.MIXER: gettext_lazy("A new partner in every stage, and one winner."),
    Format.ROUND_ROBIN: gettext_lazy("Each meets each."),
    Format.KNOCKOUT: gettext_lazy("Whoever loses is out."),
    Format.SWISS: gettext_lazy("Winners meet winners, and nobody is out."),
}
PLACES_GO_BY = {
    Format.MIXER: gettext_lazy(
        "Places go by the share of fixtures won, and then by the mean difference. "
        "Those who have played under half as many as the busiest come after the rest."
    ),
    Format.ROUND_ROBIN: gettext_lazy(
        "Places go by wins, then by wins among those who are level, and then by the difference."
    ),
    Format.KNOCKOUT: gettext_lazy("The later an entrant is knocked out, the higher the place."),
    Format.SWISS: gettext_lazy(
        "Places go by wins, then by the opponents’ wins, and then by the difference. "
        "A bye is a win once its stage is played."
    ),
}
_TIE_BREAKS = {
    Rule.AMONG_LEVEL: gettext_lazy("Lower by wins among the level: %(own)s, and %(above)s above"),
    Rule.OPPONENTS: gettext_lazy("Lower by opponents’ wins: %(own)s, and %(above)s above"),
    Rule.DIFFERENCE: gettext_lazy("Lower by difference: %(own)s, and %(above)s above"),
    Rule.MEAN_DIFFERENCE: gettext_lazy("Lower by mean difference: %(own)s, and %(above)s above"),
}
DONE = {
    "next": gettext_lazy("The stage has started."),
    "recall": gettext_lazy("The stage’s start is taken back."),
    "redraw": gettext_lazy("Drawn again."),
    "swap": gettext_lazy("The two have changed places."),
    "latecomer": gettext_lazy("The latecomer is entered."),
    "withdraw": gettext_lazy("The entrant has withdrawn."),
    "bring-back": gettext_lazy("The entrant is back."),
    "strike-off": gettext_lazy("The entrant is removed."),
    "walkover": gettext_lazy("The walkover is given."),
    "drop": gettext_lazy("The fixture is dropped."),
    "reopen": gettext_lazy("The fixture goes by its parties again."),
    "substitute": gettext_lazy("The substitute is named."),
    "end-substitution": gettext_lazy("The substitute is taken off."),
    "keep-play": gettext_lazy("The later fixtures stand as they are."),
    "replay": gettext_lazy("The later fixtures now follow the new result."),
    "tables": gettext_lazy("The number of tables is changed."),
    "stages": gettext_lazy("The number of stages is changed."),
    "third-place": gettext_lazy("The choice about third place is changed."),
    "end": gettext_lazy("The tournament is ended."),
    "resume": gettext_lazy("The tournament goes on."),
}


def count_stages(count: int) -> str:
    return ngettext("%d stage", "%d stages", count) % count


def count_entrants(count: int, *, pairs: bool) -> str:
    if pairs:
        return ngettext("%d pair", "%d pairs", count) % count
    return ngettext("%d player", "%d players", count) % count


def describe_size(size: Size) -> str:
    most = size.most_parties
    parties = ngettext("%d party", "%d parties", most) % most
    if size.fewest_parties < most:
        parties = f"{size.fewest_parties}–{parties}"
    return f"{count_stages(size.stages)}, {parties}"


def describe_tournament(plan: Plan) -> str:
    parts = [
        str(FORMAT_NAMES[plan.format]),
        count_entrants(len(plan.entrants), pairs=len(plan.entrants[0]) > 1),
    ]
    return " · ".join([*parts, _("best of 3")] if plan.best_of > 1 else parts)


def stage_name(format: Format, stage: int, planned: int) -> str:
    """`stage` counts from 0."""
    left = planned - stage
    if format is not Format.KNOCKOUT:
        return _("Stage %d") % (stage + 1)
    names = {1: _("Final"), 2: _("Semi-final"), 3: _("Quarter-final")}
    return names.get(left) or _("1/%d final") % 2 ** (left - 1)


def signed(number: int | Fraction, decimals: int = 0) -> str:
    digits = str(rounded(abs(float(number)), decimals))
    digits = number_format(digits) if decimals else digits
    return f"+{digits}" if number > 0 else f"−{digits}" if number else digits


def why_placed(row: Row, above: Row | None) -> str:
    """Empty where the table's first figure says it."""
    rule = row.parted_by
    if rule is Rule.ATTENDANCE:
        return _("Lower for playing under half as many fixtures") if row.played else _("Has not played yet")
    if rule is Rule.THIRD_PLACE:
        return _("Lost the fixture for third place")
    if above is None or rule not in _TIE_BREAKS:
        return _("Level in everything: the place is shared") if above and not rule and row.played else ""
    own, other = row.merit[rule], above.merit[rule]
    if rule in (Rule.AMONG_LEVEL, Rule.OPPONENTS):
        return _TIE_BREAKS[rule] % {"own": own, "above": other}
    # As many decimals as it takes to tell them apart.
    telling = (places for places in range(4) if rounded(float(own), places) != rounded(float(other), places))
    decimals = next(telling, 4)
    return _TIE_BREAKS[rule] % {"own": signed(own, decimals), "above": signed(other, decimals)}
