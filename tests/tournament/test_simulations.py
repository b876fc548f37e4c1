"""Whole tournaments through their addresses, with any button at any time."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from scoring.core.errors import Refusal
from scoring.party.services.corrections import change_seats, correct_party
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import PlayOff
from scoring.tournament.queries.state import fixture_key
from scoring.tournament.views import actions, managing
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.table_rows import final_rows
from tests import cast
from tests.tournament.engine.played import assert_nobody_is_at_two_tables
from tests.tournament.organiser import Organiser
from tests.transfer.in_and_out import bring_in, take_out

STEPS = 40
ACTS = [*["paper"] * 10, *["next"] * 4, *["substitute", "drop", "reseat"] * 2, "start", "late", "delete"]
ACTS += ["move", "date"]
ACTS += list(actions.ACTIONS)
PAGES = ["", "grid/", "screen/", "print/draw/", "print/table/", "entrants/", "calendar/", "settings/"]


def act(cup, random):
    shown = cup.shown
    plan, kind = shown.plan, random.choice(ACTS)
    if plan.ended_early and random.random() < 0.3:
        kind = "resume"
    fixtures = [(spot, each) for spot, each in plan.fixtures() if not each.is_bye]
    due = [(spot, each) for spot, each in fixtures if shown.contest.is_open(each)][:3]
    if not fixtures:
        cup.decide("bring-back", player=plan.entrants[plan.withdrawn[0]][0])
        return
    spot, fixture = random.choice(due if due and kind in ("paper", "start") else fixtures[:6])
    key, people = fixture_key(plan, spot.stage, fixture), sorted(plan.people)
    parties = list(cup.league.parties.order_by("pk"))
    match kind:
        case "paper":
            ended = sum(not each.in_play for each in shown.state.parties_of(fixture))
            records = random.sample([101, random.randrange(13, 100)], 2)
            cup.post(f"fixtures/{key}/paper/", ended=ended, record0=records[0], record1=records[1])
        case "start":
            cup.post(f"fixtures/{key}/start/")
        case "move":
            cup.post(f"fixtures/{key}/move/", moved_to=cup.league.today + timedelta(days=random.randrange(9)))
        case "date":
            cup.post("calendar/", first_day=cup.league.today, per_evening=random.randint(1, 3), first_stage=0)
        case "late":
            cup.post("entrants/", name=f"Late {len(people)}", partner=f"Partner {len(people)}")
        case "substitute":
            absent = random.choice(sum(plan.drawn_line_up(fixture), ()))
            cup.post(f"fixtures/{key}/substitute/", absent=absent, name=shown.names[random.choice(people)])
        case "reseat" | "delete":
            with suppress(Refusal):
                for party in random.sample(parties, min(len(parties), 1)):
                    correct(party, kind, random)
        case _:
            one, other = random.sample(people, 2)
            numbers = {
                "side": random.randrange(2),
                "count": random.randint(1, 3),
                "played": random.randrange(2),
                "size": random.choice([0, 2, 4]),
                "best_of": 1,
                "moved": one,
                "group": random.randrange(2),
            }
            stage = plan.called - (kind == "recall")
            cup.decide(
                kind, fixture=key, player=one, one=one, other=other, stage=stage, draw=cup.mark, **numbers
            )


def correct(party, kind, random):
    if kind == "delete":
        correct_party(party, {"deleted": not party.deleted}, cast.SURE)
    else:
        one, other = cast.sheet(party).seats
        names = random.sample(one + other, 2 * len(one))
        change_seats(party, (tuple(names[: len(one)]), tuple(names[len(one) :])), cast.SURE)


def outcome(shown):
    return final_rows(shown), shown.champions, shown.is_over


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(cast.samples(2)))
@pytest.mark.parametrize(
    ("format", "parts"),
    [
        *((format, {}) for format in Format),
        (Format.ROUND_ROBIN, {"groups": ((), ()), "playoff": PlayOff(4)}),
        (Format.SWISS, {"playoff": PlayOff(4)}),
    ],
)
def test_whatever_is_stored_is_shown_and_imports_to_the_same_table(
    league, format, parts, seed, monkeypatch, server_clock
):
    random = Random(f"{format}{seed}")
    for drawing in (actions, managing):
        monkeypatch.setattr(drawing, "Random", lambda: random)
    has_pairs = format is not Format.MIXER and seed % 2
    count = random.randint(6, 7) if parts else random.randint(5, 9)
    line = " ".join(f"A{each}+B{each}" if has_pairs else f"A{each}" for each in range(count))
    settings = parts | {"best_of": random.choice([1, 1, 3]), "tables": random.choice([None, 1, 2])}
    cup = Organiser(league, format, line, stages=3 * (format in (Format.SWISS, Format.MIXER)), **settings)
    for step in range(1, STEPS + 1):
        act(cup, random)
        server_clock.shift(timedelta(days=random.randrange(3)))
        assert_nobody_is_at_two_tables(cup.shown.contest)
        if step % 10 == 0:
            exported = take_out(league)
            copy = bring_in(exported)[0]
            assert outcome(ShownTournament(copy.tournaments.get())) == outcome(cup.shown)
            assert take_out(copy) == exported
            for page in [*PAGES, f"players/{random.choice(sorted(cup.shown.plan.people))}/"]:
                assert cup.client.get(cup.home + page, follow=True).status_code == 200
    assert league.parties.exists()
