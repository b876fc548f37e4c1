"""A calendar year of a league, or of one of its players."""

from collections import Counter
from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, date
from typing import NamedTuple
from uuid import UUID

from scoring.models import League, Player, Side
from scoring.standings.evening_summary import LEAST_COMEBACK
from scoring.standings.queries.luck import beats_a_coin, is_real_rise
from scoring.standings.queries.profiles import Profile, profile_of_career
from scoring.standings.queries.records import Best, records
from scoring.standings.queries.tables import Names, Standing, places, standings
from scoring.standings.queries.timeline import DRY, Career, Days, Timeline
from scoring.standings.queries.timeline_cache import timeline_of


class Calendar(NamedTuple):
    days_played: int
    by_month: list[int]  # Parties, from January.

    @property
    def parties(self) -> int:
        return sum(self.by_month)


class Climb(NamedTuple):
    """A rating before the year's first party and after its last."""

    start: int
    end: int

    @property
    def change(self) -> int:
        return self.end - self.start


class MemorableWin(NamedTuple):
    """A win to remember."""

    comeback: int  # 0 if it is remembered for its margin.
    is_dry: bool
    records: tuple[int, ...]  # The winner's first.
    day: date
    party_uid: UUID | None


@dataclass(frozen=True)
class LeagueYear:
    calendar: Calendar
    table: list[Standing]
    records: dict[str, Best]
    best_pairs: list[Standing]  # Several, if they share the first place.
    climb: Climb | None
    climbers: tuple[str, ...]


@dataclass(frozen=True)
class PlayerYear:
    calendar: Calendar
    profile: Profile
    place: int | None
    players: int
    climb: Climb
    moment: MemorableWin | None


def years_played(league: League, player: Player | None = None) -> list[int]:
    """Newest first."""
    with timeline_of(league) as timeline:
        days = timeline.players[player.pk].days if player else timeline.days
        years, before = [], len(days)
        while before:
            years.append(date.fromordinal(days[before - 1]).year)
            before = days_of(years[-1]).among(days).start
        return years


def days_of(year: int) -> Days:
    return Days(date(year, 1, 1), date(year, 12, 31))


def is_year(number: int) -> bool:
    return MINYEAR <= number <= MAXYEAR


def league_year(league: League, year: int) -> LeagueYear | None:
    """None for a year in which no party was finished."""
    days = days_of(year)
    with timeline_of(league) as timeline:
        calendar = _calendar(timeline.days[days.among(timeline.days)])
        climb, climbers = greatest_climb(timeline, days)
    if not calendar.parties:
        return None
    return LeagueYear(
        calendar=calendar,
        table=standings(league, days),
        records=records(league, days),
        best_pairs=best_pairs(standings(league, days, pairs=True)),
        climb=climb,
        climbers=Names(league).of(climbers),
    )


def player_year(league: League, player: Player, year: int) -> PlayerYear | None:
    """None for a year in which the player finished no party."""
    days = days_of(year)
    with timeline_of(league) as timeline:
        career = timeline.players[player.pk]
        season, climb = career.during(days), _climb(career, days)
    profile = profile_of_career(player.pk, (player.pk,), season, Names(league))
    if profile is None:
        return None
    table = standings(league, days)
    return PlayerYear(
        calendar=_calendar(season.days),
        profile=profile,
        place=places(table).get(player.pk),
        players=len(table),
        climb=climb,
        moment=_best_moment(league, season),
    )


def _calendar(days: list[int]) -> Calendar:
    parties_on, by_month = Counter(days), [0] * 12
    for day, parties in parties_on.items():
        by_month[date.fromordinal(day).month - 1] += parties
    return Calendar(len(parties_on), by_month)


def _climb(career: Career, days: Days) -> Climb:
    span = days.among(career.days)
    return Climb(career.rating_after(span.start), career.rating_after(span.stop))


def best_pairs(table: list[Standing]) -> list[Standing]:
    """Those in first place, unless luck would explain their wins."""
    scores = [(row.won, row.played) for row in table if row.place]
    return [row for row in table if row.place == 1] if scores and beats_a_coin(scores[0], scores) else []


def greatest_climb(timeline: Timeline, days: Days) -> tuple[Climb | None, list[int]]:
    """Of equal climbs, the one that ends higher. None if nobody rose by more than luck would explain."""
    climbs = {pk: _climb(career, days) for pk, career in timeline.players.items()}
    rises = (climb for climb in climbs.values() if climb.change > 0)
    greatest = max(rises, key=lambda climb: (climb.change, climb.end), default=None)
    if greatest is None or not is_real_rise(greatest.change, timeline.drifts(days)):
        return None, []
    return greatest, [pk for pk, climb in climbs.items() if climb == greatest]


def _best_moment(league: League, career: Career) -> MemorableWin | None:
    """The greatest comeback, or else the widest win. Of equals, the earliest."""
    played = zip(career.parties, career.stakes, strict=True)
    wins = [(party, stake) for party, stake in played if stake.won and stake.record is not None]
    if not wins:
        return None
    party, stake = max(wins, key=lambda win: win[1].comeback)
    comeback = stake.comeback if stake.comeback >= LEAST_COMEBACK else 0
    if not comeback:
        party, stake = max(wins, key=lambda win: max(win[0].records) - min(win[0].records))
    sides = Side.objects.filter(party=party.pk, party__league=league).order_by("record")
    rows = list(sides.values_list("shown", "party__uid"))
    return MemorableWin(
        comeback=comeback,
        is_dry=stake.outcome == DRY,
        records=tuple(shown or 0 for shown, _uid in rows) or tuple(party.records),
        day=date.fromordinal(party.day),
        party_uid=rows[0][1] if rows else None,
    )
