"""The sample league's tournament: a mixer of its players, played out on one afternoon."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from uuid import uuid4

from django.utils.translation import gettext as _

from scoring.core.names import name_key
from scoring.core.services.transactions import writing_unseen
from scoring.demo.simulation import play_party
from scoring.models import League, Tournament
from scoring.party.services.drafts import PartyDraft
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from scoring.tournament.engine.drawing import first_draw
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.rulings import with_party
from scoring.tournament.services.storing import store_plan

_PLAYERS = 8
_STAGES = 4
_STAGE_TAKES = timedelta(minutes=30)


def play_mixer(
    random: Random, skills: dict[str, float], began: datetime, parties: int
) -> tuple[Plan, list[PartyDraft]]:
    """The plan's people are indexes into `skills`. With too few parties to spend, it is still under way."""
    names = list(skills)[:_PLAYERS]
    entrants = tuple((person,) for person in range(len(names)))
    plan = first_draw(Plan(Format.MIXER, entrants, stage_count=_STAGES, called=1), random, by_lot=True)
    drafts = []
    for spot, fixture in list(plan.fixtures())[:parties]:
        seats = tuple(tuple(names[person] for person in side) for side in plan.line_up(fixture))
        in_turn = [skills[name] for chairs in zip(*seats, strict=True) for name in chairs]
        rounds = play_party(random, Rules(), Table.of(seats), in_turn)
        drafts.append(PartyDraft(seats, Rules(), began + spot.stage * _STAGE_TAKES, uuid4(), rounds))
        plan = replace(with_party(plan, spot, str(drafts[-1].uid)), called=spot.stage + 1)
    return plan, drafts


def store_mixer(league: League, plan: Plan, player_ids: Sequence[int]) -> None:
    """Once its parties are stored."""
    name = _("Yard cup")
    tournament = Tournament(league=league, name=name, key=name_key(name), settings=Rules().to_json())
    with writing_unseen(league):
        store_plan(tournament, plan.with_people(player_ids.__getitem__))
