"""Coordinates for the inline SVG charts."""

from collections.abc import Sequence
from dataclasses import dataclass

# The plot's edges inside the 320 × 150 picture of charts/_lines.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 310, 12, 138


@dataclass(frozen=True)
class Line:
    number: int
    label: str
    points: str
    end_x: int
    end_y: int


@dataclass(frozen=True)
class Mark:
    value: int
    y: int


@dataclass(frozen=True)
class Chart:
    label: str
    lines: list[Line]
    marks: list[Mark]


def line_chart(title: str, series: Sequence[tuple[str, Sequence[float]]], marks: Sequence[int]) -> Chart:
    values = [*marks, *(value for _, line in series for value in line)]
    least, span = min(values), max(values) - min(values) or 1

    def height(value: float) -> int:
        return int(_BOTTOM - (value - least) / span * (_BOTTOM - _TOP))

    lines = []
    for number, (label, line) in enumerate(series, 1):
        step = (_RIGHT - _LEFT) / max(len(line) - 1, 1)
        points = [(int(_LEFT + index * step), height(value)) for index, value in enumerate(line)]
        lines.append(Line(number, label, " ".join(f"{x},{y}" for x, y in points), *points[-1]))
    return Chart(title, lines, [Mark(mark, height(mark)) for mark in marks])
