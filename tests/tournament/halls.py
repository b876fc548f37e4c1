"""Large tournaments that are played up to some point, for the prints and the big screen."""

from datetime import timedelta
from itertools import cycle
from random import Random

from scoring.core.services.transactions import writing
from scoring.models import League, Tournament
from scoring.tournament.engine.calendar import move_fixture
from scoring.tournament.engine.drawing import call_stage
from scoring.tournament.engine.plan import PlayOff, Spot
from scoring.tournament.queries.state import fixture_key, load_state
from scoring.tournament.services.paper import Paper, enter_from_paper
from scoring.tournament.services.storing import store_plan
from tests import cast

FIRST_NAMES = "Олександр Валентина Микола Людмила Володимир Ганна Євген Світлана Анатолій Надія Петро"
SURNAMES = """Шевченко Коваленко Бондар Ткаченко Мельник Кравчук Омельченко Поліщук Лисенко Гончаренко Мороз
    Савчук Пономаренко Руденко Марчук Тимошенко Бойко Федоренко Ярошенко Кушнір Остапенко Левчук Дяченко Гук
"""


def pairs(count):
    """Up to 132, as a line for `hall`, which turns the underscores into spaces."""
    firsts, lasts = cycle(FIRST_NAMES.split()), cycle(SURNAMES.split())
    return " ".join("+".join(f"{next(firsts)}_{next(lasts)}" for _ in "12") for _ in range(count))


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


def seasons():
    """The addresses of the fullest that a sheet or a slide must hold."""

    def made(format, count, stages=0, gone=0, an_evening=1, **settings):
        league = League.objects.create(name="Двір на Оболоні")
        days = weekly(league, stages, gone=gone, an_evening=an_evening)
        return hall(league, format, pairs(count), days=days, name="Кубок двору", **settings)

    found = {f"knock-out of {count}": made("knockout", count) for count in (2, 5, 16, 32, 128)}
    found["double"] = double = made("round_robin", 10, 18, gone=5, an_evening=2, cycles=2, tables=4)
    play(double, range(10), but=[(2, 1), (5, 0), (7, 3), (8, 0), (9, 2), (9, 4)])
    move(double, 7, 3, double.league.today + timedelta(days=2))
    move(double, 10, 1, double.league.today + timedelta(days=5))
    found["groups"] = made("round_robin", 24, 8, gone=3, groups=((),) * 4, playoff=PlayOff(8, 3))
    play(found["groups"], range(3), but=[(1, 1), (2, 5), (2, 9)])
    play(found["knock-out of 16"], [0], but=[(0, 1)])
    return {name: each.get_absolute_url() for name, each in found.items()}
