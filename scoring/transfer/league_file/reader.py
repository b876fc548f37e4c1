"""Reads a league file. docs/formats.md describes it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from typing import IO, Any, cast
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core import names
from scoring.core.errors import Refusal
from scoring.core.names import Seats
from scoring.core.wording.errors import quoted
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import check_room_for_parties
from scoring.party.services.rounds import check_room_for_rounds
from scoring.party.services.seating import check_room_for_players
from scoring.rules.notation import hands_from_json, last_from_json
from scoring.rules.replay import check_result
from scoring.rules.rounds import Round, Table, check_round
from scoring.rules.settings import Rules
from scoring.rules.step import Score
from scoring.standings.queries.order import LEAST_PARTIES, PlacesBy
from scoring.tournament.services.setting_up import check_room_for_tournaments
from scoring.transfer.drafts import (
    FORMAT,
    PLACES_UNLESS_GIVEN,
    VERSION,
    LeagueDraft,
    PlayerDraft,
    SeasonDraft,
)
from scoring.transfer.files.faults import BadFile, Faults
from scoring.transfer.files.source import FileKind, kind_of
from scoring.transfer.league_file import values
from scoring.transfer.league_file.json_stream import members
from scoring.transfer.league_file.tournament_reader import TOURNAMENT_KEYS, read_tournament
from scoring.transfer.league_file.values import checked_zone, optional, within

_POCKET_KEY = "pocket"  # What one pocket tells another. It is no news that a league passes it over.
_TOP_KEYS = {
    "format",
    "version",
    "name",
    "time_zone",
    "rules",
    "places_by",
    "least_parties",
    "automatic_minimum",
    "players",
    "seasons",
    "parties",
    "tournaments",
}
_PARTY_KEYS = {
    "id",
    "follows",
    "started",
    "note",
    "rules",
    "sides",
    "start",
    "rounds",
    "result",
    "goat",
    "abandoned",
    "finished",
}


def read_league_file(stream: IO[bytes], *, needs_dates: bool = True) -> LeagueDraft:
    if kind_of(stream) is not FileKind.LEAGUE_FILE:
        raise BadFile(_("This is not a league file (.json)."))
    league, faults = LeagueDraft(), Faults()
    top: dict[str, Any] = {}
    try:
        for key, value in members(stream, streamed=("parties", "tournaments", _POCKET_KEY)):
            if key == _POCKET_KEY:
                continue
            if key not in _TOP_KEYS:
                _ignore(league, [key])
                continue
            top[key] = value
            if key == "parties" and isinstance(value, Iterator):
                _read_parties(value, league, faults, needs_dates=needs_dates)
            if key == "tournaments" and isinstance(value, Iterator):
                _read_tournaments(value, league, faults)
    except BadFile:
        _check_version(top)
        raise
    _check_format(top)
    try:
        _read_top(top, league)
    except Refusal as refusal:
        faults.found.insert(0, str(refusal))
    faults.raise_any()
    return league


def _ignore(league: LeagueDraft, keys: Iterable[str]) -> None:
    """A later release may add keys, so unknown ones are named and passed over."""
    league.ignored = list(dict.fromkeys([*league.ignored, *map(quoted, keys)]))[:50]


def _check_version(top: dict[str, Any]) -> None:
    version = values.whole(top.get("version"))
    if type(version) is int and version > VERSION:
        raise BadFile(
            _("This league file has the newer version %d. Upgrade Kozel Scores to open it.") % version
        )


def _check_format(top: dict[str, Any]) -> None:
    if top.get("format") != FORMAT:
        raise BadFile(_("This JSON is not a league file: its format is not kozel-league."))
    _check_version(top)
    if top.get("version") != VERSION or top["version"] is True:
        raise BadFile(f"version: {values.unexpected(top.get('version'), str(VERSION))}")


def _read_top(top: dict[str, Any], league: LeagueDraft) -> None:
    with within("parties"):
        if not isinstance(top.get("parties"), Iterator):
            values.as_list(top.get("parties"))
    with within("tournaments"):
        if not isinstance(top.get("tournaments"), Iterator):
            values.as_list(optional(top, "tournaments", []))
    with within("name"):
        name = values.as_string(optional(top, "name", ""))
        league.name = names.tidy(name) and names.checked_name(name)
    with within("time_zone"):
        if top.get("time_zone") is not None:
            league.time_zone = checked_zone(values.as_string(top["time_zone"]))
    league.rules = _read_rules(top)
    league.places = _read_places(top)
    with within("players"):
        league.players = [_read_player(each) for each in values.as_list(optional(top, "players", []))]
        check_room_for_players(len(league.players))
        _check_named_once(name for each in league.players for name in (each.name, *each.former_names))
    with within("seasons"):
        league.seasons = [_read_season(each) for each in values.as_list(optional(top, "seasons", []))]


def _read_places(top: dict[str, Any]) -> dict[str, str | int | None]:
    by, least = (optional(top, key, unsaid) for key, unsaid in PLACES_UNLESS_GIVEN.items())
    with within("places_by"):
        places_by = values.as_choice(by, PlacesBy.values)
    with within("least_parties"):
        least_parties = values.as_number_in(least, LEAST_PARTIES)
    with within("automatic_minimum"):
        is_automatic = values.as_flag(top.get("automatic_minimum")) and top.get("least_parties") is None
    return {"places_by": places_by, "least_parties": None if is_automatic else least_parties}


def _check_named_once(given: Iterable[str]) -> None:
    try:
        names.check_seated_once([given])
    except names.SeatedTwice as twice:
        raise Refusal(_("The name %s is listed twice.") % quoted(twice.name)) from twice


def _read_season(given: object) -> SeasonDraft:
    season = values.as_object(given)
    first, last = (date.fromordinal(values.as_moment(season.get(key)).toordinal()) for key in ("from", "to"))
    if first > last:
        raise Refusal(_("The period ends before it begins."))
    return SeasonDraft(values.as_name(season.get("name")), first, last)


def _read_player(given: object) -> PlayerDraft:
    player = values.as_object(given)
    former = tuple(map(values.as_name, values.as_list(optional(player, "former_names", []))))
    return PlayerDraft(values.as_name(player.get("name")), former, values.as_flag(player.get("retired")))


def _read_parties(
    parties: Iterator[object], league: LeagueDraft, faults: Faults, *, needs_dates: bool
) -> None:
    ids = set()
    for number, given in enumerate(parties, 1):
        check_room_for_parties(number)
        try:
            party = values.as_object(given)
            _ignore(league, (key for key in party if key not in _PARTY_KEYS))
            draft = _read_party(party, needs_dates=needs_dates)
            if draft.uid and draft.uid in ids:
                raise Refusal(_("An earlier party has the same id."))
            ids.add(draft.uid)
            league.parties.append(draft)
        except Refusal as refusal:
            faults.add(_("Party %d") % number, str(refusal))


def _read_tournaments(tournaments: Iterator[object], league: LeagueDraft, faults: Faults) -> None:
    taken: set[object] = set()
    for number, given in enumerate(tournaments, 1):
        check_room_for_tournaments(number)
        try:
            tournament = values.as_object(given)
            _ignore(league, (key for key in tournament if key not in TOURNAMENT_KEYS))
            draft = read_tournament(tournament, _read_rules(tournament))
            if taken & {draft.uid, names.name_key(draft.name)}:
                raise Refusal(_("An earlier tournament has the same name or id."))
            taken |= {draft.uid, names.name_key(draft.name)}
            league.tournaments.append(draft)
        except Refusal as refusal:
            faults.add(_("Tournament %s") % number, str(refusal))


def _read_party(party: dict[str, Any], *, needs_dates: bool) -> PartyDraft:
    with within("sides"):
        seats, table = _read_sides(party.get("sides"))
    with within("started"):
        started = values.as_moment(party.get("started")) if needs_dates or "started" in party else date.min
    with within("id"):
        uid = None if party.get("id") is None else values.as_uuid(party["id"])
    with within("note"):
        note = names.checked_note(values.as_string(optional(party, "note", "")))
    with within("abandoned"):
        abandoned = values.as_flag(party.get("abandoned"))
    with within("finished"):
        finished = values.as_flag(party.get("finished"))
    with within("start"):
        start = _read_start(values.as_object(optional(party, "start", {})), table)
    with within("result"):
        result = None if party.get("result") is None else values.as_numbers(party["result"], table.sides)
        if result:
            check_result(result)
    with within("rounds"):
        given_rounds = values.as_list(optional(party, "rounds", []))
        check_room_for_rounds(len(given_rounds))
    rules = _read_rules(party)
    rounds = []
    for number, given in enumerate(given_rounds, 1):
        with within(_("Round %d") % number):
            rounds.append(_read_round(values.as_object(given), seats, table))
            check_round(rounds[-1], table, rules)
    follows = _read_follows(party.get("follows"))
    draft = PartyDraft(seats, rules, started, uid, tuple(rounds), start, result, abandoned, note, follows)
    if table.pairs and not any(seats):
        draft = replace(draft, nameless_pairs=True)
    if party.get("goat") is not None:
        draft = _with_goat(draft, party["goat"])
    if party.get("finished") is None and draft.has_early_result:
        return replace(draft, result=None, finished=True)
    return replace(draft, finished=finished)


def _read_sides(given: object) -> tuple[Seats, Table]:
    chairs = [values.as_list(side) for side in values.as_list(given)]
    if len({name is None for side in chairs for name in side}) > 1:
        raise Refusal(_("Name everyone, or nobody."))
    seats = tuple(tuple(values.as_name(name) for name in side if name is not None) for side in chairs)
    table = Table.of(chairs)
    names.check_seated_once(seats)
    return seats, table


def _with_goat(draft: PartyDraft, given: Any) -> PartyDraft:
    draft = replace(draft, goat=cast(int, values.whole(given)))
    with within("goat"):
        draft.tally()  # The rules say what a goat may be, and what may stand beside it.
    return draft


def _read_follows(given: object) -> UUID | None:
    """What is no id names no party. Earlier releases passed over the key, so it refuses no file."""
    try:
        return values.as_uuid(given)
    except Refusal:
        return None


def _read_rules(owner: dict[str, Any]) -> Rules:
    with within("rules"):
        given = values.as_object(optional(owner, "rules", {}))
        rules = Rules.from_json({key: values.whole(value) for key, value in given.items()})
        name = names.tidy(rules.name) and names.checked_name(rules.name)
        return replace(rules, agreed=names.checked_note(rules.agreed), name=name)


def _read_start(start: dict[str, Any], table: Table) -> Score | None:
    if unknown := start.keys() - {"written", "remembered", "carried"}:
        raise values.unexpected(min(unknown), "written, remembered, carried")
    zeros = [0] * table.sides
    score = Score(
        values.as_numbers(optional(start, "written", zeros), table.sides),
        values.as_numbers(optional(start, "remembered", zeros), table.sides),
        values.as_number(optional(start, "carried", 0)),
    )
    return None if score == Score.blank(table.sides) else score


def _read_round(given: dict[str, Any], seats: Seats, table: Table) -> Round:
    if given.get("ending") not in ("out", "fish"):
        raise Refusal(f"ending: {values.unexpected(given.get('ending'), 'out, fish')}")
    with within("hands"):
        entries = values.as_list(given.get("hands"))
    hands, last = hands_from_json(entries), last_from_json(given.get("last"))
    if given["ending"] == "fish":
        return Round(hands, last=last)
    with within("side"):
        out = values.as_number(given.get("side"), table.sides - 1)
    if given.get("player") is None:
        return Round(hands, out, last=last)
    with within("player"):
        keys = [names.name_key(name) for name in seats[out]]
        key = names.name_key(values.as_string(given["player"]))
        if key not in keys:
            raise values.unexpected(given["player"], ", ".join(seats[out]) or "null")
    return Round(hands, out, keys.index(key) if table.pairs else None, last)
