"""A fixture as the tournament's pages show it."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.party.wording.rounds import record_text, side_label
from scoring.tournament.engine.plan import Fixture, Spot
from scoring.tournament.queries.state import Scoreline, fixture_key
from scoring.tournament.views.describing import ShownTournament


class ShownSide(NamedTuple):
    label: str
    record: str  # In the party that is being played, or in the only one.
    wins: str  # In a best of 3.
    has_won: bool


@dataclass(slots=True)
class ShownFixture:
    key: str
    heading: str
    table: str
    day: str
    status: str
    sides: list[ShownSide]
    notes: list[str]
    kind: str  # "playing", "ready", "waiting" or "closed".
    can_start: bool
    action: str  # What the button that leads to its party says.
    is_owed: bool = False


def present_cards(shown: ShownTournament) -> list[ShownFixture]:
    """The present stage's fixtures and any others that are open or have been moved.

    They keep their order as tables finish, so that a tap does not land on the neighbours' button.
    """
    drawn = (spot for spot in shown.spots_in(shown.stage) if not shown.is_called_off(shown.plan.at(spot)))
    moved = (spot for spot, each in shown.plan.fixtures() if each.day and shown.contest.is_open(each))
    spots = sorted({*shown.open_spots, *drawn, *moved})
    spots.sort(key=lambda spot: spot.stage != shown.stage)
    return [card(shown, spot, names_stage=spot.stage != shown.stage) for spot in spots]


def card(
    shown: ShownTournament, spot: Spot, *, names_stage: bool = False, names_entrants: bool = False
) -> ShownFixture:
    """Its sides are those who sit down, unless it `names_entrants`."""
    plan, fixture = shown.plan, shown.plan.at(spot)
    kind, missing = _kind(shown, spot), shown.contest.missing_from(fixture)
    awaited = _tables_awaited(shown, spot) if kind == "waiting" else []
    stage = _("For third place") if fixture.third else shown.stage_name(spot.stage) if names_stage else ""
    table = _("Table %(number)s") % {"number": fixture.table} if fixture.table else ""
    if kind == "closed" and not _keeps_its_table(shown, spot):
        table = ""
    notes = [
        _("%(person)s plays for %(absent)s") % {"person": shown.names[person], "absent": shown.names[absent]}
        for absent, person in fixture.substitutes
    ]
    if kind != "closed" and spot.stage < shown.stage and not plan.day_at(spot):
        notes.append(_("Left undecided in an earlier stage"))
    return ShownFixture(
        fixture_key(plan, spot.stage, fixture),
        " · ".join(filter(None, [stage, shown.group_name(fixture), table])),
        str(fixture.table or ""),
        shown.day_name(plan.day_at(spot)),
        _closed_status(shown, spot) if kind == "closed" else _open_status(shown, spot, kind, awaited),
        _sides(shown, spot, names_entrants=names_entrants),
        notes + [_("%s has left: a substitute is needed") % shown.names[person] for person in missing],
        kind,
        # A table that is awaited may be done, and only lack the signal to say so.
        kind == "playing" or ((kind == "ready" or bool(awaited)) and not missing),
        _action(kind, awaited),
        shown.contest.is_owed(spot),
    )


def _action(kind: str, awaited: list[int]) -> str:
    if kind == "playing":
        return _("Keep the score")
    return _("Everyone is here: start") if awaited else _("Start the party")


def _kind(shown: ShownTournament, spot: Spot) -> str:
    fixture = shown.plan.at(spot)
    if not shown.contest.is_open(fixture):
        return "closed"
    if shown.state.party_in_play(fixture):
        return "playing"
    has_place = fixture.table or shown.contest.is_owed(spot)  # One that is owed gets a table when it starts.
    return "ready" if _is_due(shown, spot) and has_place else "waiting"


def _keeps_its_table(shown: ShownTournament, spot: Spot) -> bool:
    """Of a fixture that is closed: whether it was played there, and no other may have that table now."""
    fixture = shown.plan.at(spot)
    if shown.plan.tables or not shown.contest.has_party(fixture):
        return False
    return spot.stage < shown.stage or fixture.table not in shown.tables_by_person.values()


def _is_due(shown: ShownTournament, spot: Spot) -> bool:
    return shown.contest.is_due(spot) and not shown.plan.ended_early


def _tables_awaited(shown: ShownTournament, spot: Spot) -> list[int]:
    """Those at which its players still are."""
    people = shown.plan.people_at(shown.plan.at(spot)) if _is_due(shown, spot) else ()
    return sorted({shown.tables_by_person[each] for each in people if each in shown.tables_by_person})


def _is_set_aside(shown: ShownTournament, spot: Spot) -> bool:
    """Whether a side is struck out, or the tournament ended before its stage began."""
    fixture = shown.plan.at(spot)
    is_lost = fixture.forfeited and spot not in shown.counted and spot.stage not in shown.bracket_stages
    return is_lost or fixture.has_any_of(shown.struck_out)


def _closed_status(shown: ShownTournament, spot: Spot) -> str:
    fixture = shown.plan.at(spot)
    if fixture.dropped:
        return _("Dropped")
    if _is_set_aside(shown, spot):
        return _("Does not count")
    if fixture.walkover is not None:
        return _("Walkover")
    return _("Bye") if fixture.is_bye else _("Finished")


def _open_status(shown: ShownTournament, spot: Spot, kind: str, awaited: list[int]) -> str:
    fixture = shown.plan.at(spot)
    if party := shown.state.party_in_play(fixture):
        return _("In play: round %d") % (party.rounds + 1)
    if shown.plan.ended_early:
        return _("Not played")
    if shown.contest.missing_from(fixture):
        return _("Needs a substitute")
    if shown.contest.is_owed(spot):
        return _("Owed: %s") % shown.day_name(shown.plan.day_at(spot), weekday=False)
    if fixture.day and not shown.contest.is_due(spot):
        return _("Moved: %s") % shown.day_name(fixture.day, weekday=False)
    if awaited:
        return _("Waits for players at table %s") % ", ".join(map(str, awaited))
    if not fixture.table:
        return _("Waits for a free table")
    if shown.contest.has_party(fixture):
        return _("Needs another party")
    return _("Not begun") if kind == "ready" else ""


def _sides(shown: ShownTournament, spot: Spot, *, names_entrants: bool) -> list[ShownSide]:
    plan, contest, fixture = shown.plan, shown.contest, shown.plan.at(spot)
    verdict, party = contest.verdict(fixture), _party_shown(shown, fixture)
    shows_wins = plan.best_of_at(fixture) > 1 and bool(party or verdict.counted)
    played = contest.as_played(fixture)
    missing = [] if contest.is_in_play(fixture) else contest.missing_from(fixture)
    return [
        ShownSide(
            side_label(["?" if person in missing else shown.names[person] for person in people]),
            record_text(party.shown, side) if party else "",
            str(verdict.wins[side]) if shows_wins else "",
            verdict.winner == side and not _is_set_aside(shown, spot),
        )
        for side, people in enumerate(plan.drawn_line_up(played) if names_entrants else plan.line_up(played))
    ]


def _party_shown(shown: ShownTournament, fixture: Fixture) -> Scoreline | None:
    if shown.contest.is_open(fixture):
        return shown.state.party_in_play(fixture)
    counted = shown.contest.verdict(fixture).counted
    return shown.state.scorelines[counted[0]] if len(counted) == 1 else None
