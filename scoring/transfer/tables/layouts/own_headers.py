"""Finds the sides of a row for each party where the header is people's own, with the help of the cells.

The sides may be “winners” and “goats”, or “we” and “they”. The score may be in one cell or missing, and so
may the date.
"""

from collections.abc import Iterator
from itertools import takewhile

from django.utils.translation import gettext as _

from scoring.core.wording.errors import quoted
from scoring.transfer.tables.cells import bare
from scoring.transfer.tables.columns import Column, Content, about
from scoring.transfer.tables.heading_words import NAMES, Meaning, SideRole, Subject
from scoring.transfer.tables.layouts import numbered_sides
from scoring.transfer.tables.layouts.details import date_columns, details_of
from scoring.transfer.tables.layouts.entries import ColumnsUnclear
from scoring.transfer.tables.layouts.party_rows import PartyRows, SideColumns, both_sides, sides_in_one_column

Sides = list[SideColumns]


def recognise(columns: list[Column]) -> PartyRows:
    """Raises ColumnsUnclear, which says what is missing."""
    dates = date_columns(columns)
    if len(dates) > 1:
        raise ColumnsUnclear(_("Could not tell which column has the date: %s.") % _listed(dates))
    free = [column for column in columns if column not in dates]
    sides = next(filter(None, _readings_of_names(free)), [])
    if not sides:
        raise ColumnsUnclear(_explain_missing_names(columns))
    headed, sides = sides, [_with_unheaded_partner(side, free) for side in sides]
    sides, records = _with_scores(sides, free)
    taken = {each for side in sides for each in (*side.names, side.score, records) if each is not None}
    details = details_of(columns, dates[0] if dates else None, taken)
    is_goat_known = (
        details.goats or details.winners or any(side.called.role is SideRole.GOATS for side in sides)
    )
    if not (records is not None or is_goat_known or all(side.score is not None for side in sides)):
        raise ColumnsUnclear(_("Could not find: %s.") % _("a column with the score of each side"))
    merged = any(side.names != before.names for side, before in zip(sides, headed, strict=True))
    return PartyRows(details, tuple(sides), records, merged=merged)


def _readings_of_names(columns: list[Column]) -> Iterator[Sides]:
    named = [column for column in columns if column.is_for_names]
    scores = numbered_sides.scores_by_side(columns)
    if scores:
        names = numbered_sides.names_by_side(columns, scores.keys())
    else:
        counts = range(_records_in_a_cell(columns), 1, -1)
        readings = (numbered_sides.names_by_side(named, range(1, count + 1)) for count in counts)
        names = next(filter(None, readings), {})
    if names and not numbered_sides.contradicts_layout(names, scores):
        yield [SideColumns(tuple(names[side]), None, Meaning(None, (side,))) for side in sorted(names)]
    ours = [each for each in named if each.role is None and each.subject is not Subject.OPPONENT]
    yield _by_roles(
        {
            SideRole.WE: _in_role(named, SideRole.WE) or ours,
            SideRole.THEY: _in_role(named, SideRole.THEY) or about(named, Subject.OPPONENT),
        }
    )
    yield _by_roles({role: _in_role(named, role) for role in (SideRole.WINNERS, SideRole.GOATS)})
    with_both = [column for column in columns if _names_both_sides(column)]
    if len(with_both) == 1 and all(column in with_both for column in ours):
        yield sides_in_one_column(with_both[0].index)


def _names_both_sides(column: Column) -> bool:
    may_be_names = column.role is None and column.subject in (None, Subject.PARTY, *NAMES)
    parted = [cell for cell in column.cells if both_sides(cell)]
    return may_be_names and column.content is Content.WORDS and 2 * len(parted) > len(column.cells)


def _records_in_a_cell(columns: list[Column]) -> int:
    """The most sides that a score in one cell speaks of. A spreadsheet's time ends in :00."""
    cells = [bare(cell).removesuffix(":00") for each in about(columns, Subject.SCORE) for cell in each.cells]
    return min(4, max([2, *(cell.count(":") + 1 for cell in cells if " " not in cell)]))


def _in_role(columns: list[Column], role: SideRole) -> list[Column]:
    return [column for column in columns if column.role is role]


def _by_roles(found: dict[SideRole, list[Column]]) -> Sides:
    if any(len(columns) not in (1, 2) for columns in found.values()):
        return []
    return sorted(
        SideColumns(tuple(column.index for column in columns), None, Meaning(None, role=role))
        for role, columns in found.items()
    )


def _unheaded_after(index: int, columns: list[Column]) -> list[Column]:
    """The rest of the columns under one merged heading."""
    by_index = {column.index: column for column in columns}
    following = (by_index.get(each) for each in (index + 1, index + 2))
    return list(filter(None, takewhile(lambda each: each and not each.heading, following)))


def _with_unheaded_partner(side: SideColumns, columns: list[Column]) -> SideColumns:
    after = _unheaded_after(side.names[0], columns)[:1]
    if len(side.names) == 1 and side.half is None and after and _holds_names(after[0]):
        return side._replace(names=(*side.names, after[0].index))
    return side


def _holds_names(column: Column) -> bool:
    return column.content is Content.WORDS and all(any(map(str.isalpha, cell)) for cell in column.cells)


def _with_scores(sides: Sides, columns: list[Column]) -> tuple[Sides, int | None]:
    """The sides with their own columns of scores, or else the one column that has the score."""
    is_role_free = all(side.called.role is None for side in sides)
    if (numbered := numbered_sides.scores_by_side(columns)) and is_role_free:
        return [side._replace(score=numbered[side.called.numbers[0]][0]) for side in sides], None
    scores = _score_columns(sides, columns)
    singles = [column for column in scores if column.content is not Content.RECORDS]
    own = [_own_score(side, singles, columns) for side in sides]
    roles = {None, *(side.called.role for side in sides)}
    shared = [each for each in singles if each.index not in own and each.role in roles]
    if len(shared) == own.count(None) and (len(shared) > 1 or not _numbered(shared)):
        in_order = iter(sorted(shared, key=lambda each: (each.meaning.numbers, each.index)))
        own = [next(in_order).index if column is None else column for column in own]
    elif len(shared) > 1 and len(singles) == len(scores):
        raise ColumnsUnclear(_("Could not tell whose score each of these columns has: %s.") % _listed(shared))
    if None in own and own.count(None) == len(own):
        # One column may also hold just the goats' record.
        whole = [each for each in scores if each.content is Content.RECORDS]
        lone = [each for each in singles if each.role is SideRole.GOATS or not _numbered([each])]
        return sides, next((each.index for each in whole + lone), None)
    return [side._replace(score=column) for side, column in zip(sides, own, strict=True)], None


def _score_columns(sides: Sides, columns: list[Column]) -> list[Column]:
    roles = {side.called.role for side in sides} - {None}
    found: list[Column] = []
    for column in columns:
        is_role_alone = column.subject is None and column.role in roles
        if column.subject is Subject.SCORE and column.content is not Content.WORDS:
            after = _unheaded_after(column.index, columns) if column.content is Content.NUMBERS else []
            found += [column, *[each for each in after if each.content is Content.NUMBERS][:1]]
        elif is_role_alone and column.content is Content.NUMBERS:
            found.append(column)
    return found or [each for each in columns if each.is_unknown and each.holds_final_records][:1]


def _own_score(side: SideColumns, scores: list[Column], columns: list[Column]) -> int | None:
    """One that is called by the side's role, or that stands under the side's merged heading."""
    called = [each for each in scores if each.role and each.role is side.called.role]
    unheaded = [] if scores else _unheaded_after(max(side.names), columns)[:1]
    return next((each.index for each in called + unheaded if called or each.content is Content.NUMBERS), None)


def _numbered(columns: list[Column]) -> bool:
    return any(column.meaning.numbers for column in columns)


def _explain_missing_names(columns: list[Column]) -> str:
    named = [column for column in columns if column.is_for_names]
    if len(named) > 2:
        return _("Could not tell who played with whom from these columns: %s.") % _listed(named)
    has_scores = any(column.subject is Subject.SCORE or column.role is SideRole.GOATS for column in columns)
    missing = [
        _("the column with the names of the other side") if len(named) == 1 else "",
        _("the columns with the names of each side") if len(named) != 1 else "",
        _("a column with the score of each side") if not has_scores else "",
    ]
    return _("Could not find: %s.") % "; ".join(filter(None, missing))


def _listed(columns: list[Column]) -> str:
    return ", ".join(quoted(each.heading) if each.heading else str(each.index + 1) for each in columns[:8])
