"""Large tournaments that are played up to some point, for the prints and the big screen."""

from datetime import timedelta
from itertools import islice, product
from random import Random

from scoring.core.services.transactions import writing
from scoring.models import Tournament
from scoring.tournament.engine.calendar import move_fixture
from scoring.tournament.engine.drawing import call_stage
from scoring.tournament.engine.plan import Spot
from scoring.tournament.queries.state import fixture_key, load_state
from scoring.tournament.services.playing import Paper, enter_from_paper
from scoring.tournament.services.storing import store_plan
from tests import cast

FIRST_NAMES = "Олександр Валентина Микола Людмила Володимир Ганна Євген Світлана Анатолій Надія Петро".split()
SURNAMES = """Шевченко Коваленко Бондар Ткаченко Мельник Кравчук Омельченко Поліщук Лисенко Гончаренко Мороз
    Савчук Пономаренко Руденко Марчук Тимошенко Бойко Федоренко Ярошенко Кушнір Остапенко Левчук Дяченко Гук
""".split()


def pairs(count, *, surnames=True):
    """A line for `cast.tournament`. `hall` turns its underscores into spaces."""
    turned = product(range(len(SURNAMES)), range(len(FIRST_NAMES)))
    names = (f"{FIRST_NAMES[first]}_{SURNAMES[(first * 5 + last) % 24][: 20 if surnames else 1]}" for last, first in turned)
    chosen = list(islice(dict.fromkeys(names), 2 * count))
    return " ".join(f"{one}+{other}" for one, other in zip(chosen[::2], chosen[1::2], strict=True))


def weekly(league, stages, *, gone, an_evening=1):
    """So many evenings have gone by, and the next is in two days."""
    first = league.today + timedelta(days=2, weeks=-gone)
    return tuple(first + timedelta(weeks=stage // an_evening) for stage in range(stages))


def hall(league, format, line, **settings):
    made = cast.tournament(league, format, line, **settings)
    for player in league.players.filter(name__contains="_"):
        league.players.filter(pk=player.pk).update(name=player.name.replace("_", " "))
    return made


def change(tournament, how):
    tournament.refresh_from_db()
    with writing(tournament.league):
        store_plan(tournament, how(load_state(tournament).contest))


def move(tournament, stage, position, day):
    change(tournament, lambda contest: move_fixture(contest, Spot(stage, position), day))


def call(tournament, stage):
    change(tournament, lambda contest: call_stage(contest, stage, Random(1)))


def play(tournament, stages, but=()):
    """Each stage must be started, or have a day. The fixtures at the spots in `but` are left."""
    random = Random(1)
    for stage in stages:
        while True:
            state = load_state(Tournament.objects.get(pk=tournament.pk))
            left = [
                fixture
                for position, fixture in enumerate(state.plan.stages[stage])
                if state.contest.is_open(fixture) and (stage, position) not in but
            ]
            if not left:
                break
            for fixture in left:
                records = random.sample([random.randrange(100), random.randrange(101, 130)], 2)
                key = fixture_key(state.plan, stage, fixture)
                enter_from_paper(tournament, key, Paper(tuple(records)), len(fixture.parties), cast.SURE)
    tournament.refresh_from_db()
