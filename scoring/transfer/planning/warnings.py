"""Warnings of what is legal but unlikely in the parties that an import would add."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _

from scoring.party.wording.paper import notes_on_day
from scoring.rules.paper import is_far_past_limit
from scoring.rules.replay import reached_limit
from scoring.transfer.planning.matching import FileParty

_MOST_WARNINGS = 40
_MOST_PLACES = 10


def row_warnings(new: list[FileParty], today: date) -> list[str]:
    """Rows with the same warning share a line."""
    places: dict[str, list[str]] = defaultdict(list)
    of_cells: dict[str, list[str]] = defaultdict(list)
    for each in new:
        for message in _unlikely(each, today):
            places[message].append(each.place)
        for message in each.source.warnings if each.source else ():
            of_cells[message].append(each.place)
    return _in_lines(places) + _in_lines(of_cells)


def _unlikely(each: FileParty, today: date) -> Iterator[str]:
    party = each.party
    yield from notes_on_day(each.day, today)
    # A result beside rounds was fixed on purpose, at the table.
    if party.result and not party.rounds:
        numbers = {"record": max(party.result), "limit": party.rules.limit}
        if is_far_past_limit(party.rules, numbers["record"]):
            yield _("The record %(record)d is far beyond the limit of %(limit)d.") % numbers
        elif reached_limit(party.rules, party.tally().score):
            return
        elif party.rules.shows_points(party.table.sides):
            yield _("Nobody reached the limit of %(limit)d, so the side with more points wins.") % numbers
        else:
            yield _("Nobody reached the limit of %(limit)d, so the highest record is the goat.") % numbers


def _in_lines(places: dict[str, list[str]]) -> list[str]:
    lines = [f"{_listed(named)}: {message}" for message, named in list(places.items())[:_MOST_WARNINGS]]
    more = len(places) - _MOST_WARNINGS
    return lines + ([_("More warnings, too many to list: %d.") % more] if more > 0 else [])


def _listed(places: list[str]) -> str:
    listed, more = "; ".join(places[:_MOST_PLACES]), len(places) - _MOST_PLACES
    return _("%(places)s and %(more)d more") % {"places": listed, "more": more} if more > 0 else listed
