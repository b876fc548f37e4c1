"""Formats, stages, tie-breaks and the owner's actions in the user's language."""

from datetime import date, timedelta
from fractions import Fraction

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from scoring.standings.wording.figures import rounded
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.rows import Row, Rule
from scoring.tournament.engine.size import Size, size_of

_YEAR_GOES_WITHOUT_SAYING = timedelta(days=180)

FORMAT_NAMES = {
    Format.MIXER: gettext_lazy("Mixer"),
    Format.ROUND_ROBIN: gettext_lazy("Round robin"),
    Format.KNOCKOUT: gettext_lazy("Knock-out"),
    Format.SWISS: gettext_lazy("Swiss"),
}
FORMAT_IDEAS = {
    Format.MIXER: gettext_lazy("A new partner in every stage, and one winner."),
    Format.ROUND_ROBIN: gettext_lazy("Each meets each, all together or in groups."),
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
BEST_OF = {"1": gettext_lazy("One party"), "3": gettext_lazy("Best of 3")}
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
    "playoff": gettext_lazy("The choice about the play-off is changed."),
    "send-on": gettext_lazy("The entrant goes on to the play-off."),
    "keep-playoff": gettext_lazy("The play-off stands as it is."),
    "redraw-playoff": gettext_lazy("The play-off now follows the new table."),
    "regroup": gettext_lazy("The entrant is in the other group, and the stages are drawn again."),
    "calendar": gettext_lazy("The dates are saved."),
    "move": gettext_lazy("The fixture is moved."),
    "play-today": gettext_lazy("The fixture is moved to today."),
    "move-back": gettext_lazy("The fixture is back with its stage."),
    "end": gettext_lazy("The tournament is ended."),
    "resume": gettext_lazy("The tournament goes on."),
}


def count_stages(count: int) -> str:
    return ngettext("%d stage", "%d stages", count) % count


def count_entrants(count: int, *, pairs: bool) -> str:
    if pairs:
        return ngettext("%d pair", "%d pairs", count) % count
    return ngettext("%d player", "%d players", count) % count


def count_parties(size: Size) -> str:
    most = size.most_parties
    parties = ngettext("%d party", "%d parties", most) % most
    return f"{size.fewest_parties}–{parties}" if size.fewest_parties < most else parties


def describe_size(size: Size) -> str:
    return f"{count_stages(size.stages)}, {count_parties(size)}"


def describe_groups(entrants: int, groups: int) -> str:
    smallest, largest = entrants // groups, -(-entrants // groups)
    size = f"{smallest}–{largest}" if smallest < largest else smallest
    text = ngettext("%(count)d group of %(size)s", "%(count)d groups of %(size)s", groups)
    return text % {"count": groups, "size": size}


def describe_playoff(size: int) -> str:
    return ngettext("the best %d goes on", "the best %d go on", size) % size


def describe_outline(outline: Plan, count: int, *, pairs: bool) -> str:
    """Such as “4 groups of 6, the best 8 go on: 68 parties, 8 stages.”"""
    size = size_of(outline, count)
    parts = [
        describe_groups(count, len(outline.groups)) if outline.groups else count_entrants(count, pairs=pairs)
    ]
    if outline.playoff:
        parts.append(describe_playoff(outline.playoff.size))
    if outline.groups or outline.playoff:
        return f"{', '.join(parts)}: {count_parties(size)}, {count_stages(size.stages)}."
    return f"{parts[0]}: {describe_size(size)}."


def describe_tournament(plan: Plan) -> str:
    parts = [
        str(FORMAT_NAMES[plan.format]),
        count_entrants(len(plan.entrants), pairs=len(plan.entrants[0]) > 1),
    ]
    if plan.groups:
        parts.append(ngettext("%d group", "%d groups", len(plan.groups)) % len(plan.groups))
    if plan.best_of > 1:
        parts.append(_("best of 3"))
    if plan.playoff:
        playoff = _("play-off of %d") % plan.playoff.size
        parts.append(f"{playoff}, {_('best of 3')}" if plan.playoff.best_of > 1 else playoff)
    return " · ".join(parts)


def stage_name(stage: int, knockout: range) -> str:
    """`stage` counts from 0. `knockout` has the stages that lead to a final."""
    if stage not in knockout:
        return _("Stage %d") % (stage + 1)
    left = knockout.stop - stage
    names = {1: _("Final"), 2: _("Semi-final"), 3: _("Quarter-final")}
    return names.get(left) or _("1/%d final") % 2 ** (left - 1)


def group_name(group: int) -> str:
    """`group` counts from 0."""
    return _("Group %d") % (group + 1)


def day_name(day: date, today: date, *, weekday: bool = True) -> str:
    """A print stays on the wall, so it is never “today”."""
    form = "j E" if abs(day - today) < _YEAR_GOES_WITHOUT_SAYING else "j E Y"
    return date_format(day, f"l, {form}" if weekday else form)


def signed(number: int | Fraction, decimals: int = 0) -> str:
    digits = str(rounded(abs(float(number)), decimals))
    digits = number_format(digits) if decimals else digits
    return f"+{digits}" if number > 0 else f"−{digits}" if number else digits


def why_placed(row: Row, above: Row | None) -> str:
    """Empty where the table's first figure says it."""
    rule = row.parted_by
    if rule is Rule.ATTENDANCE:
        return _("Lower for playing under half as many fixtures") if row.played else _("Has not played yet")
    if above and rule is Rule.SHARE and Rule.GROUP_PLACE in row.merit:
        shares = {"own": f"{float(row.merit[rule]):.0%}", "above": f"{float(above.merit[rule]):.0%}"}
        return _("Lower by the share of wins: %(own)s, and %(above)s above") % shares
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
