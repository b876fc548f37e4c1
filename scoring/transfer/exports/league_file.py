"""Writes the league file: what was entered, never what is computed, and no secret link."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import IO, Any
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.heavy_work import with_progress
from scoring.core.names import Seats, sort_key
from scoring.core.queries.players import roster
from scoring.models import League
from scoring.party.queries.sheet import sheets_in_order
from scoring.party.services.drafts import PartyDraft, draft_of
from scoring.rules.notation import hands_to_json
from scoring.rules.rounds import Round
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.notation import fixture_to_json
from scoring.tournament.engine.plan import Fixture, Plan, PlayOff, Stage
from scoring.tournament.queries.state import State, load_state
from scoring.transfer.drafts import FORMAT, PLACES_UNLESS_GIVEN, VERSION
from scoring.transfer.league_file.sequels import links_to_export
from scoring.transfer.league_file.tournament_defaults import (
    PLAYOFF_LISTS,
    as_exported,
    implied_by,
    implied_leavers,
    listed_stages,
)


def write_league_file(league: League, stream: IO[bytes]) -> None:
    """A party to a line, so that it streams, and reads well in an editor or a diff."""
    top = {
        "format": FORMAT,
        "version": VERSION,
        "name": league.name,
        "time_zone": league.time_zone,
        "rules": league.rules.to_json(),
        **_order_of_places(league),
        "players": _players(league),
        "seasons": [
            {"name": each.name, "from": each.first_day.isoformat(), "to": each.last_day.isoformat()}
            for each in sorted(league.seasons.all(), key=lambda each: (each.first_day, each.name))
        ],
    }
    stream.write(_encoded(top).removesuffix(b"}") + b', "parties": [')
    links = links_to_export(league)
    parties = league.parties.filter(deleted=False)
    sheets = with_progress(_("Writing the parties"), sheets_in_order(parties, league), parties.count())
    for index, sheet in enumerate(sheets):
        party = _party(draft_of(sheet), links.get(sheet.party.uid))
        stream.write((b",\n" if index else b"\n") + _encoded(party))
    stream.write(b"\n]")
    _write_tournaments(league, stream)
    stream.write(b"}\n")


def tournament_to_json(state: State, names: Mapping[int, str]) -> dict[str, Any]:
    tournament, plan = state.tournament, as_exported(state)
    settings = {
        key: getattr(plan, key) for key, usual in implied_by(plan).items() if getattr(plan, key) != usual
    }
    # Where a withdrawal gave walkovers, a file without this key is from an earlier release.
    if plan.struck_out or (plan.withdrawn and plan.format is not Format.MIXER and not plan.walkovers_stand):
        settings["struck_out"] = plan.struck_out
    optional = {
        "groups": plan.groups,
        "playoff": plan.playoff and _playoff(plan, plan.playoff, names),
        "days": [day and day.isoformat() for day in plan.days],
    }
    return {
        "id": str(tournament.uid),
        "name": tournament.name,
        "format": plan.format,
        "best_of": plan.best_of,
        "rules": tournament.rules.to_json(),
        **settings,
        "entrants": [[names[person] for person in entrant] for entrant in plan.entrants],
        "stages": _stages(listed_stages(plan), names),
        **{key: value for key, value in optional.items() if value},
    }


def _playoff(plan: Plan, playoff: PlayOff, names: Mapping[int, str]) -> dict[str, Any]:
    usual = PlayOff(playoff.size, leavers=implied_leavers(plan))
    lists = {key: value for key in PLAYOFF_LISTS if (value := getattr(playoff, key)) != getattr(usual, key)}
    stages = _stages(plan.knockout.stages, names)
    return {"size": playoff.size, "best_of": playoff.best_of, **lists, "stages": stages}


def _stages(stages: tuple[Stage, ...], names: Mapping[int, str]) -> list[list[dict[str, Any]]]:
    return [[_fixture(fixture, names) for fixture in stage] for stage in stages]


def _fixture(fixture: Fixture, names: Mapping[int, str]) -> dict[str, Any]:
    substitutes = [{"for": names[each.absent], "player": names[each.person]} for each in fixture.substitutes]
    written = fixture_to_json(replace(fixture, in_playoff=False))
    return written | ({"substitutes": substitutes} if substitutes else {})


def _write_tournaments(league: League, stream: IO[bytes]) -> None:
    """A league with none has no such key, so its file is as earlier releases wrote it."""
    ids = list(league.tournaments.order_by("pk").values_list("pk", flat=True))
    if not ids:
        return
    names = Names(league)
    stream.write(b', "tournaments": [')
    for index, pk in enumerate(ids):
        tournament = tournament_to_json(load_state(league.tournaments.get(pk=pk)), names)
        stream.write((b",\n" if index else b"\n") + _encoded(tournament))
    stream.write(b"\n]")


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def _order_of_places(league: League) -> dict[str, object]:
    chosen = {"places_by": league.places_by, "least_parties": league.least_parties}
    given: dict[str, object] = {
        key: value for key, value in chosen.items() if value not in (None, PLACES_UNLESS_GIVEN[key])
    }
    return given if league.least_parties else given | {"automatic_minimum": True}


def _players(league: League) -> list[dict[str, object]]:
    former = defaultdict(list)
    for player, name in league.former_names.values_list("player", "name"):
        former[player].append(name)
    return [
        {"name": each.name, "former_names": sorted(former[each.pk], key=sort_key), "retired": each.retired}
        for each in roster(league)
    ]


def _party(draft: PartyDraft, follows: UUID | None) -> dict[str, object]:
    optional = {
        "follows": follows and str(follows),
        "note": draft.note,
        "start": draft.start and draft.start.to_json(),
        "rounds": [_round(played, draft.seats) for played in draft.rounds],
        "result": draft.result,
        "abandoned": draft.abandoned,
    }
    party: dict[str, object] = {
        "id": str(draft.uid),
        "started": draft.started.isoformat(),
        "rules": draft.rules.dealt_for(draft.table.players).to_json(),
        "sides": [names or [None] * draft.table.side_size for names in draft.seats],
    }
    party |= {
        key: value for key, value in optional.items() if value or (key == "rounds" and not draft.has_outcome)
    }
    if draft.finished or draft.has_early_result:  # Without the key, such a result reads as an early finish.
        party["finished"] = draft.finished
    return party if draft.goat is None else party | {"goat": draft.goat}


def _round(played: Round, seats: Seats) -> dict[str, object]:
    hands = hands_to_json(played.hands)
    if played.out is None:
        return {"ending": "fish", "hands": hands}
    player = {} if played.seat is None or not any(seats) else {"player": seats[played.out][played.seat]}
    last = {"last": str(played.last)} if played.last else {}
    return {"ending": "out", "side": played.out, **player, "hands": hands, **last}
