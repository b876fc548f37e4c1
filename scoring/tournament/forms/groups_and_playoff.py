"""The groups and the play-off that suit so many entrants. A blank choice follows their number."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.groups import ENTRANTS_IN_GROUPS, group_counts
from scoring.tournament.engine.playoff import FORMATS_WITH_PLAYOFF, PLAYOFF_SIZES
from scoring.tournament.wording.labels import describe_groups

Choices = dict[str, str]

_GO_ON_FROM_A_GROUP = 2


def usual_groups(count: int) -> int:
    """As few as will hold them. One is a plain round robin."""
    return group_counts(count).start


def usual_playoff(count: int, groups: int) -> int:
    """0 is none. Groups need one to find their champion."""
    most = min(groups * _GO_ON_FROM_A_GROUP, count) if groups > 1 else 0
    return max((size for size in PLAYOFF_SIZES if size <= most), default=0)


def group_choices(format: Format, count: int) -> Choices:
    if format is not Format.ROUND_ROBIN or count not in ENTRANTS_IN_GROUPS:
        return {}
    return {
        "" if groups == usual_groups(count) else str(groups): (
            describe_groups(count, groups) if groups > 1 else _("No groups")
        )
        for groups in group_counts(count)
    }


def playoff_choices(format: Format, count: int) -> Choices:
    """By size."""
    sizes = [size for size in PLAYOFF_SIZES if size <= count and format in FORMATS_WITH_PLAYOFF]
    named = {str(size): ngettext("The best %d", "The best %d", size) % size for size in sizes}
    return {"0": _("No play-off"), **named} if named else {}
