"""Hypothesis strategies for rules and rounds."""

from hypothesis import strategies as st

from scoring.rules.hands import SET, Hand
from scoring.rules.rounds import Round, Table
from scoring.rules.settings import CHOICES, Rules

tables = st.sampled_from([Table(2, pairs=True), *(Table(sides, pairs=False) for sides in (2, 3, 4))])

rules = st.builds(
    Rules,
    limit=st.sampled_from([30, 101, 125]),
    threshold=st.sampled_from([0, 13, 25]),
    lone_blank=st.sampled_from([0, 10, 25]),
    lone_six=st.sampled_from([12, 50]),
    lone_doubles=st.sampled_from([12, 75]),
    deal=st.sampled_from([None, 5, 7]),
    **{key: st.sampled_from(choice) for key, choice in CHOICES.items()},
)


@st.composite
def rounds(draw, table):
    """A round that any rules accept. Small numbers are frequent, so that fish are often tied."""
    spare = list(SET)

    def hand():
        if draw(st.integers(0, 3)):
            return Hand(draw(st.integers(0, 3) | st.integers(0, 40)))
        count = draw(st.integers(1, 3))
        return Hand.of_tiles(tuple(spare.pop(draw(st.integers(0, len(spare) - 1))) for _ in range(count)))

    out = draw(st.none() | st.integers(0, table.sides - 1))
    counts = [
        table.side_size - 1 if side == out else draw(st.integers(1, table.side_size))
        for side in range(table.sides)
    ]
    seat = draw(st.sampled_from([None, 0, 1])) if table.pairs and out is not None else None
    return Round(tuple(tuple(hand() for _ in range(count)) for count in counts), out, seat)


@st.composite
def parties(draw, tables=tables):
    table = draw(tables)
    return table, draw(st.lists(rounds(table), max_size=12))
