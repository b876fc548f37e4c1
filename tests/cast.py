"""The people, parties and shortcuts that tests share."""

import asyncio
import os
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from uuid import uuid4

from django.apps import apps
from django.test import Client

from scoring.core.names import name_key
from scoring.core.services.transactions import writing
from scoring.core.views.access import Role, cookie_name
from scoring.models import Party, Tournament
from scoring.party.queries.sheet import load_sheet
from scoring.party.services.corrections import Consent, Corrector
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import now, start_party
from scoring.party.services.rounds import record_round
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import first_draw
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.engine.plan import Plan
from scoring.tournament.queries.state import fixture_key
from scoring.tournament.services.storing import store_plan
from scoring.tournament.services.typed_names import Guests
from tests.rules.notation import played
from tools.postgres import new_database
from tools.server import KOZEL, ROOT, environment

EXAMPLES = Path(__file__).parent / "examples"
HTMX = {"HX-Request": "true"}
APP = {"Accept": "application/json"}  # How the phone's app asks.
SURE = Corrector("AB12", consent=Consent.ACCEPT)


def samples(count):
    """How many random cases a slow test tries. `make quick` asks for a tenth."""
    return max(count // 10, 1) if os.environ.get("FEWER_SAMPLES") else count


def seats(line):
    """`A+C B+D` is two pairs, and `A B C` three lone players."""
    return tuple(tuple(side.split("+")) for side in line.split())


def start(league, line="A+C B+D", *rounds, when=None, result=None, goat=None, **settings):
    party = start_party(
        league, PartyDraft(seats(line), Rules.from_json(settings), when or now(), result=result, goat=goat)
    )
    play(party, *rounds)
    return party


def play(party, *rounds):
    for line in rounds:
        record_round(party, uuid4(), sheet(party).last_id, played(line))


def sheet(party):
    return load_sheet(Party.objects.get(pk=party.pk))


def records(party):
    return sheet(party).tally.score.written


def visitor(league=None, role=Role.WATCHER, **options):
    client = Client(headers={"Host": "localhost", "Accept-Language": "en"}, **options)
    if league and role > Role.WATCHER:
        client.cookies[cookie_name(league.slug)] = (
            league.owner_key if role is Role.OWNER else league.score_key
        )
    return client


def everything_stored(*but):
    """Every row of every table, to show that a request stored nothing."""
    models = [model for model in apps.get_app_config("scoring").get_models() if model.__name__ not in but]
    return {model.__name__: list(model._base_manager.order_by("pk").values()) for model in models}


def database_under_test():
    """Settings that give a server a database of its own, of the kind that this run is testing."""
    cluster = os.environ.get("TEST_DATABASE_URL")
    return {"DATABASE_URL": new_database(cluster)} if cluster else {}


def kozel(folder, *arguments, **settings):
    """Runs the real program on a data folder of its own."""
    command = [*KOZEL, *map(str, arguments)]
    env = environment(folder, **settings)
    return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)


def copy_source(folder):
    """For a test that edits the app while it runs."""
    for part in ("kozel_scores", "scoring", "templates", "tools"):
        shutil.copytree(ROOT / part, folder / part)


def run_async(coroutine):
    """In a thread of its own, since Playwright keeps a loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def assert_plain_refusal(done, words):
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert words in done.stderr
    assert len(done.stderr.splitlines()) == 1


def tournament(league, format, line, *, stages=0, called=1, name="Cup", rules=None, **settings):
    """Of the entrants in `line`, the first being the best seed."""
    outline = Plan(Format(format), (), stage_count=stages, called=called, **settings)
    guests = Guests(league, line.replace("+", " ").split())
    entrants = tuple(tuple(map(guests.person, entrant)) for entrant in seats(line))
    made = Tournament(league=league, name=name, key=name_key(name), settings=rules or {})
    with writing(league):
        store_plan(
            made, guests.admit(first_draw(replace(outline, entrants=entrants), Random(1), by_lot=False))
        )
    return made


def fixture_keys(tournament, stage=0):
    """Byes aside."""
    plan = plan_from_json(Tournament.objects.get(pk=tournament.pk).plan)
    return [fixture_key(plan, stage, fixture) for fixture in plan.stages[stage] if not fixture.is_bye]
