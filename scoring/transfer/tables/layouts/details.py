"""The columns that any layout may have beside its names and scores."""

from collections.abc import Collection
from dataclasses import dataclass

from scoring.transfer.tables.columns import Column, Content, about, content_of
from scoring.transfer.tables.dates import has_year, is_date, time_or_none
from scoring.transfer.tables.heading_words import SideRole, Subject

_LONGEST_PARTY_HOURS = 3


@dataclass(frozen=True)
class Details:
    date: int | None = None
    periods: tuple[int, ...] = ()  # A month or a year in a column of its own.
    time: int | None = None
    note: int | None = None
    round: int | None = None
    goats: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    with_whole_scores: tuple[int, ...] = ()  # Any but the score's own may hold more parties.

    @property
    def outcome_columns(self) -> set[int]:
        return {*self.goats, *self.winners}

    @property
    def columns(self) -> set[int]:
        found = {self.date, self.time, self.note, self.round, *self.periods, *self.goats, *self.winners}
        found.update(self.with_whole_scores)
        return {column for column in found if column is not None}


def headed_dates(columns: list[Column]) -> list[Column]:
    return about(columns, Subject.DATE) or about(columns, Subject.DAY)


def date_columns(columns: list[Column]) -> list[Column]:
    """By the heading, or else by what stands under one that says nothing. More than one is unclear."""
    headed = headed_dates(columns)
    with_dates = [column for column in headed if any(map(is_date, column.cells))]
    unheaded = [column for column in columns if column.is_unknown and column.content is Content.DATES]
    return with_dates or about(columns, Subject.DAY_OF_MONTH) or unheaded or headed


def details_of(columns: list[Column], date: Column | None, taken: Collection[int]) -> Details:
    """`taken` are the columns of names and scores."""
    free = [column for column in columns if column.index not in taken and column is not date]
    dates_are_whole = date is not None and all(map(has_year, date.cells))
    times = [column for column in about(free, Subject.TIME) if _holds_times(column, date)]
    return Details(
        date=date.index if date else None,
        periods=() if dates_are_whole else tuple(column.index for column in about(free, Subject.PERIOD)),
        time=_first(times),
        note=_first(about(free, Subject.NOTE)),
        round=_first([each for each in about(free, Subject.ROUND) if each.content is not Content.WORDS]),
        goats=_naming(free, SideRole.GOATS),
        winners=_naming(free, SideRole.WINNERS),
        with_whole_scores=tuple(column.index for column in free if column.holds_final_records),
    )


def _first(columns: list[Column]) -> int | None:
    return columns[0].index if columns else None


def _holds_times(column: Column, date: Column | None) -> bool:
    """“Time” may also be how long a party took."""
    times = list(filter(None, map(time_or_none, column.cells)))
    if 2 * len(times) < len(column.cells):
        return False
    is_beside_date = date is not None and abs(date.index - column.index) == 1
    return is_beside_date or not times or any(each.hour >= _LONGEST_PARTY_HOURS for each in times)


def _naming(columns: list[Column], role: SideRole) -> tuple[int, ...]:
    """Those that say which side had this role: by its names, or in one column by its number."""
    found = [column for column in columns if column.role is role and column.subject is not Subject.SCORE]
    numbers = {cell for column in found for cell in column.cells if content_of(cell) is not Content.WORDS}
    if len(found) == 1 and not found[0].meaning.numbers and numbers <= set("1234"):
        return (found[0].index,)
    return tuple(column.index for column in found if column.content in (Content.WORDS, Content.NOTHING))
