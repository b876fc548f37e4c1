"""What importing a file would do to a league: which parties and players are new, and which differ."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from typing import NamedTuple
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from scoring.models import League, Season
from scoring.models.party import Status
from scoring.names import SeatedTwice, check_seated_once, name_key
from scoring.queries.sheet import sheets_in_order
from scoring.services.imports import Additions
from scoring.services.parties import check_room_for_parties
from scoring.services.party_draft import PartyDraft, Seats
from scoring.transfer.contents import contents_of
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.faults import Faults
from scoring.transfer.people import People
from scoring.transfer.sequels import sound_links
from scoring.transfer.tournament_plan import plan_tournaments
from scoring.transfer.versions import Versions, versions_of
from scoring.wording.facts import FACT_LABELS
from scoring.wording.rounds import side_label

# Released ids derive from this and from `_outline`; a change to either would import old files twice.
_ID_NAMESPACE = UUID("5f0c1a52-6b7e-4d1b-9a55-6b6f7a656c31")

Outline = tuple[tuple[tuple[str, ...], int], ...]


@dataclass
class Plan:
    additions: Additions
    skipped: int = 0
    differences: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    differing: list[Versions] = field(default_factory=list)  # A league file's `differences`, in full.
    other_tournaments: list[str] = field(default_factory=list)  # They stay as the league has them.


class _Held(NamedTuple):
    """Enough of one of the league's parties to recognise it."""

    pk: int
    uid: UUID
    when: date | datetime
    likeness: tuple[date, Outline, bool]
    deleted: bool


def plan_import(league: League, file: LeagueDraft, same_as: Mapping[str, str]) -> Plan:
    """The league may be unsaved. `same_as` says, by the key of a new name, whose other name it is."""
    people = People(league, file, same_as)
    parties = _with_present_names(_with_ids(file), people, league)
    held = _held_parties(league)
    matches = _match(parties, held, league)
    new = [party for party in parties if party.uid not in matches]
    check_room_for_parties(len(held) + len(new))

    held_as = {uid: party.uid for uid, party in matches.items() if uid}
    tournaments, unlike = plan_tournaments(league, file, people.present_name, held_as)
    additions = Additions(
        new, *people.needed_for(new, tournaments), follows=_links(new, matches), tournaments=tournaments
    )
    if not held:
        additions.seasons = [Season(**vars(season)) for season in file.seasons]
    additions.contents = contents_of(file, [party.pk for party in matches.values()])
    compared = [(party, matches[party.uid]) for party in parties if party.uid in matches]
    if file.results_only:
        return Plan(additions, len(compared), _compare_rows(league, compared), file.ignored)
    differing = _compare_parties(league, compared)
    differences = [_describe_difference(versions, league) for versions in differing]
    return Plan(additions, len(compared), differences, file.ignored, differing, unlike)


def _with_ids(file: LeagueDraft) -> list[PartyDraft]:
    """A party with no id gets one from its content, so it is known again even after it is corrected."""
    seen: Counter[str] = Counter()
    named = []
    for party in file.parties:
        if party.uid is None:
            when = _instant(party.started)
            if file.results_only and isinstance(party.started, datetime):
                when = party.started.replace(tzinfo=None)  # As written: the league's zone may change.
            sides = (
                "+".join(names) + f"={record}"
                for names, record in _outline(party.seats, party.tally().score.written)
            )
            content = "\n".join([when.isoformat(), *sides])
            seen[content] += 1
            party = replace(party, uid=uuid5(_ID_NAMESPACE, f"{content}\n{seen[content]}"))
        named.append(party)
    # A file may hold both an exported party and, with no id, the row that it once came from.
    return list({party.uid: party for party in named}.values())


def _with_present_names(parties: list[PartyDraft], people: People, league: League) -> list[PartyDraft]:
    faults, renamed = Faults(), []
    for party in parties:
        seats = tuple(tuple(people.present_name(name) for name in side) for side in party.seats)
        try:
            if seats != party.seats:
                check_seated_once(seats)
        except SeatedTwice as refusal:
            faults.add(describe_party(party, league), str(refusal))
        renamed.append(party if seats == party.seats else replace(party, seats=seats))
    faults.raise_any()
    return renamed


def _held_parties(league: League) -> dict[UUID, _Held]:
    if league.pk is None:
        return {}
    held = {}
    for sheet in sheets_in_order(league.parties.all(), league, with_rounds=False):
        party, outline = sheet.party, _outline(sheet.seats, tuple(side.record for side in sheet.sides))
        likeness = party.day, outline, party.status == Status.FINISHED
        held[party.uid] = _Held(party.pk, party.uid, party.when, likeness, party.deleted)
    return held


def _match(parties: list[PartyDraft], held: dict[UUID, _Held], league: League) -> dict[UUID | None, _Held]:
    """First by id, and then by likeness. Each of the league's parties stands for one in the file at most."""
    matches: dict[UUID | None, _Held] = {party.uid: held[party.uid] for party in parties if party.uid in held}
    spare = defaultdict(list)
    for uid, each in reversed(held.items()):
        if uid not in matches:
            spare[each.likeness].append(each)
    for party in parties if spare else []:
        alike = [] if party.uid in matches else spare.get(_likeness(party, league), [])
        for index in reversed(range(len(alike))):
            if _may_be_same_time(party.started, alike[index].when):
                matches[party.uid] = alike.pop(index)
                break
    return matches


def _links(new: list[PartyDraft], matches: dict[UUID | None, _Held]) -> dict[UUID, UUID]:
    """The league may know a party of the file under another id."""
    return sound_links(
        (party.uid, matches[party.follows].uid if party.follows in matches else party.follows)
        for party in new
        if party.uid and party.follows
    )


def _compare_rows(league: League, compared: list[tuple[PartyDraft, _Held]]) -> list[str]:
    """A table's row says too little to take a party's place, so it is only reported."""
    found = []
    for party, held in compared:
        if held.deleted:
            found.append(f"{describe_party(party, league)}: {_('it is deleted in the league')}")
        elif held.likeness != _likeness(party, league):
            found.append(f"{describe_party(party, league)}: {_('it has been corrected in the league')}")
    return found


def _compare_parties(league: League, compared: list[tuple[PartyDraft, _Held]]) -> list[Versions]:
    """Those that differ, in the file's order."""
    if not compared:
        return []
    in_file = {held.pk: party for party, held in compared}
    found = {
        sheet.party.pk: versions_of(sheet, in_file[sheet.party.pk])
        for sheet in sheets_in_order(league.parties.all(), league)
        if sheet.party.pk in in_file
    }
    return [versions for pk in in_file if (versions := found.get(pk))]


def _describe_difference(versions: Versions, league: League) -> str:
    facts = ", ".join(FACT_LABELS[key].lower() for key in versions.unlike)
    what = _("it is deleted in the league") if versions.is_deleted else facts
    return f"{describe_party(versions.in_file, league)}: {what}"


def _outline(seats: Seats, records: tuple[int, ...]) -> Outline:
    """Who scored what, whichever way round the sides and partners are written."""
    return tuple(
        sorted(
            (tuple(sorted(map(name_key, side))), record) for side, record in zip(seats, records, strict=True)
        )
    )


def _likeness(party: PartyDraft, league: League) -> tuple[date, Outline, bool]:
    tally = party.tally()
    return _day(party, league), _outline(party.seats, tally.score.written), tally.over


def _may_be_same_time(one: date | datetime, other: date | datetime) -> bool:
    if isinstance(one, datetime) and isinstance(other, datetime):
        return abs(one.timestamp() - other.timestamp()) < 60
    return True


def _instant(when: date | datetime) -> date | datetime:
    return when.astimezone(UTC) if isinstance(when, datetime) else when


def _day(party: PartyDraft, league: League) -> date:
    return (
        party.started.astimezone(league.zone).date() if isinstance(party.started, datetime) else party.started
    )


def describe_party(party: PartyDraft, league: League) -> str:
    return f"{_day(party, league):%d.%m.%Y}, {' — '.join(map(side_label, party.seats))}"
