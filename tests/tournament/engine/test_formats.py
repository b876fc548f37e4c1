import pytest

from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages, usual_stages


@pytest.mark.parametrize(
    ("format", "fewest", "most"),
    [("round_robin", 3, 32), ("knockout", 2, 128), ("swiss", 4, 128), ("mixer", 4, 64)],
)
def test_each_format_has_its_range_of_entrants(format, fewest, most):
    assert ENTRANTS[Format(format)] == range(fewest, most + 1)


@pytest.mark.parametrize(
    ("format", "stages_by_count"),
    [
        (Format.ROUND_ROBIN, {3: 3, 4: 3, 31: 31, 32: 31}),
        (Format.KNOCKOUT, {2: 1, 3: 2, 4: 2, 5: 3, 64: 6, 65: 7, 128: 7}),
        (Format.MIXER, {4: 3, 5: 5, 6: 6, 7: 7, 8: 7, 23: 23, 24: 23, 25: 15, 64: 15}),
    ],
)
def test_most_formats_usually_play_all_their_stages(format, stages_by_count):
    assert {count: most_stages(format, count) for count in stages_by_count} == stages_by_count
    assert {count: usual_stages(format, count) for count in stages_by_count} == stages_by_count


@pytest.mark.parametrize(
    ("count", "usual", "most"), [(4, 2, 2), (5, 3, 3), (8, 3, 4), (9, 4, 5), (128, 7, 64)]
)
def test_a_swiss_is_usually_just_long_enough_to_find_a_winner(count, usual, most):
    assert usual_stages(Format.SWISS, count) == usual
    assert most_stages(Format.SWISS, count) == most
