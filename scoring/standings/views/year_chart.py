"""Coordinates for a year's parties by month, inside the 300 × 130 picture of year/_months.html."""

from typing import NamedTuple

from django.utils.dates import MONTHS

_COLUMN, _BAR = 25, 17
_FLOOR, _TALLEST, _SHORTEST = 104, 80, 3
_WIDEST_LABEL = 99  # Three digits are wider than a column.


class Bar(NamedTuple):
    month: str
    parties: int
    left: int
    middle: int
    top: int
    height: int
    is_busiest: bool
    is_labelled: bool


def month_chart(by_month: list[int]) -> list[Bar]:
    most = max(by_month)
    bars = []
    for index, parties in enumerate(by_month):
        height = max(round(_TALLEST * parties / most), _SHORTEST) if parties else 0
        left, is_busiest = index * _COLUMN + (_COLUMN - _BAR) // 2, index == by_month.index(most)
        bars.append(
            Bar(
                month=str(MONTHS[index + 1]),
                parties=parties,
                left=left,
                middle=left + _BAR // 2,
                top=_FLOOR - height,
                height=height,
                is_busiest=is_busiest,
                is_labelled=parties > 0 and (is_busiest or most <= _WIDEST_LABEL),
            )
        )
    return bars
