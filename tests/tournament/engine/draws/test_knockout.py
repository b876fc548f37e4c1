from scoring.tournament.engine.draws.knockout import first_knockout_stage
from scoring.tournament.engine.formats import ENTRANTS, Format, most_stages
from tests.tournament.engine.draws.promises import byes, entrants_in


def test_a_bye_keeps_its_place_in_the_bracket():
    assert first_knockout_stage([10, 8, 6, 4, 2, 0]) == [((10,),), ((4,), (2,)), ((8,),), ((6,), (0,))]


def test_everybody_is_drawn_once_and_the_byes_go_to_the_best():
    for count in ENTRANTS[Format.KNOCKOUT]:
        stage = first_knockout_stage(range(count))
        places = 2 ** most_stages(Format.KNOCKOUT, count)
        assert len(stage) == places // 2
        assert sorted(entrants_in(stage)) == list(range(count))
        assert sorted(byes([stage])) == list(range(places - count))


def test_the_best_meet_as_late_as_possible():
    for count in ENTRANTS[Format.KNOCKOUT]:
        favourites = [min(meeting)[0] for meeting in first_knockout_stage(range(count))]
        while len(favourites) > 1:
            assert sorted(favourites) == list(range(len(favourites))), f"{count} entrants"
            favourites = list(map(min, favourites[::2], favourites[1::2]))
