"""What a file holds, once it has been read and checked."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from scoring.core.names import Seats, name_key
from scoring.party.services.drafts import PartyDraft
from scoring.rules.settings import Rules
from scoring.tournament.services.importing import TournamentDraft

FORMAT = "kozel-league"
VERSION = 1
# What a league file means by leaving these keys out. They are part of the format, unlike a new league's own.
PLACES_UNLESS_GIVEN = {"places_by": "wins", "least_parties": 10}

Scores = tuple[int | str, ...]  # The records, or words where only the goat is known.
Outline = tuple[tuple[tuple[str, ...], int | str], ...]


@dataclass(frozen=True)
class PlayerDraft:
    name: str
    former_names: tuple[str, ...] = ()
    retired: bool = False


@dataclass(frozen=True)
class SeasonDraft:
    name: str
    first_day: date
    last_day: date


class RowSource(NamedTuple):
    """Where in a table a party was read."""

    place: str
    subject: str  # As a flag of the command names the row.
    dated: date | datetime  # By its date's cell alone, without a column of times.
    warnings: tuple[str, ...] = ()


@dataclass
class LeagueDraft:
    name: str = ""
    time_zone: str | None = None
    rules: Rules = field(default_factory=Rules)
    places: dict[str, str | int | None] = field(default_factory=dict)  # League's fields. A table has none.
    players: list[PlayerDraft] = field(default_factory=list)
    seasons: list[SeasonDraft] = field(default_factory=list)
    parties: list[PartyDraft] = field(default_factory=list)
    tournaments: list[TournamentDraft] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # Keys, columns, sheets and rows that were passed over.
    results_only: bool = False  # A table says nothing of rounds or rules.
    sources: list[RowSource] = field(default_factory=list)  # A table has one for each party.
    warnings: list[str] = field(default_factory=list)  # Of the file as a whole.
    is_workbook: bool = False
    is_export: bool = True  # The app wrote it, so two names in it are two players.


def outline_of(seats: Seats, scores: Scores) -> Outline:
    """Who scored what, whichever way round the sides and partners are written. Stored ids derive from it."""
    return tuple(sorted(zip(map(side_key, seats), scores, strict=True), key=lambda side: side[0]))


def side_key(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(map(name_key, names)))
