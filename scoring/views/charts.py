"""Coordinates for the inline SVG charts."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.queries.sheet import Sheet
from scoring.wording.rounds import side_label

# The plot's edges inside the 320 × 150 picture of charts/_lines.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 310, 12, 138


@dataclass(frozen=True)
class Line:
    label: str
    points: str
    end_x: int
    end_y: int


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    marks: list[tuple[int, int]]  # A value on the scale, and its height.


def line_chart(series: Sequence[tuple[str, Sequence[float]]], marks: Sequence[int]) -> Chart:
    values = [*marks, *(value for _, line in series for value in line)]
    least, span = min(values), max(values) - min(values) or 1

    def height(value: float) -> int:
        return round(_BOTTOM - (value - least) / span * (_BOTTOM - _TOP))

    lines = []
    for label, line in series:
        step = (_RIGHT - _LEFT) / max(len(line) - 1, 1)
        points = [(round(_LEFT + index * step), height(value)) for index, value in enumerate(line)]
        lines.append(Line(label, " ".join(f"{x},{y}" for x, y in points), *points[-1]))
    return Chart(lines, [(mark, height(mark)) for mark in marks])


def race_chart(sheet: Sheet) -> Chart | None:
    tally = sheet.tally
    if not tally.steps:
        return None
    scores = [tally.start, *(step.after for step in tally.steps)]
    series = [
        (side_label(names), [score.written[side] for score in scores])
        for side, names in enumerate(sheet.seats)
    ]
    return line_chart(series, [0, sheet.rules.limit])
