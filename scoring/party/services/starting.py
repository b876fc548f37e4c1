"""Starting a party at a table, in whatever way: none is counted twice, and none misses its fixture."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from uuid import UUID, uuid5

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.queries.lookup import find_party
from scoring.core.services.receipts import is_noted, note_action
from scoring.core.services.transactions import writing
from scoring.models import League, Party, PartyAlias
from scoring.models.tokens import new_revision
from scoring.party.queries.parties import can_join_fixture, find_equal_finished
from scoring.party.queries.same_party import SOON_AFTER, Place, has_sides, in_any_order, place_of
from scoring.party.queries.sequels import sequel_of
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.corrections import Corrector, change_seats, correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import start_party
from scoring.party.services.same_party import can_replace, can_reseat, corrections_for
from scoring.party.services.seating import known_players
from scoring.party.signals import JoinableFixture, open_fixture_between, own_fixture
from scoring.zones import evening_at

NO_FIXTURE = "no"


@dataclass(frozen=True)
class Answers:
    """What the scorer has said so far."""

    another: bool = False  # The party that they were shown is not this one.
    replaces: UUID | None = None  # That party gives way to this one.
    corrects: UUID | None = None  # That party is this one, and takes what was typed now.
    fixture: str = ""  # The key of the fixture that this party is, or NO_FIXTURE.


UNANSWERED = Answers()


@dataclass(frozen=True)
class Start:
    draft: PartyDraft
    by: Corrector
    named: Party | None = None  # The party from whose end screen it is made.
    answers: Answers = UNANSWERED
    at: datetime = field(default_factory=timezone.now)  # Finer than the draft's whole seconds.
    is_played: bool = False  # Rounds may have been scored by its rules, so they stay even in a fixture.
    doubted: Party | None = None  # A party that it may be, whatever their times and numbers say.
    form: UUID | None = None  # Sent again with other numbers after Back, it may mend the party that it made.
    has_room: bool = False  # As for `start_party`.


@dataclass
class MayBeTheSame(Exception):
    """Only the scorer knows whether the start is this party."""

    sheet: Sheet
    is_doubted: bool = False


@dataclass
class MayBeAFixture(Exception):
    """Only the scorer knows whether these sides are playing their fixture."""

    fixture: JoinableFixture


def start_or_ask(league: League, start: Start) -> Party:
    """Starts it, or finds it started. Raises a question where the answers so far are not enough."""
    with writing(league):
        if party := find_party(league, start.draft.uid):
            return party
        earlier = find_party(league, start.form)
        if earlier and not earlier.deleted:
            start = replace(start, doubted=earlier)
        party = _corrected(league, start) or _started(league, start)
        if start.form and start.by.may_correct(party) and _has_room_for_alias(party):
            PartyAlias.objects.update_or_create({"party": party}, league=league, uid=start.form)
        return party


def _started(league: League, start: Start) -> Party:
    if start.doubted and not start.answers.another:
        raise MayBeTheSame(load_sheet(start.doubted), is_doubted=True)
    return _enter_result(league, start) if start.draft.has_outcome else _start_playing(league, start)


def _corrected(league: League, start: Start) -> Party | None:
    party = find_party(league, start.answers.corrects)
    if party is None or party.deleted:
        return None
    if party == start.doubted and can_reseat(party, start.draft, start.by):
        change_seats(party, start.draft.seats, start.by)
    correct_party(party, corrections_for(load_sheet(party), start.draft, start.by), start.by)
    return party


def _enter_result(league: League, start: Start) -> Party:
    draft, named = start.draft, start.named
    equal = find_equal_finished(
        league, draft.day_in(league.zone), known_players(league, draft.seats), draft.tally()
    )
    if equal and not start.answers.another:
        raise MayBeTheSame(load_sheet(equal))
    is_next = named and named.evening == evening_at(draft.started, league.zone) and not sequel_of(named)
    party = start_party(league, draft, follows=named if is_next else None)
    if named and is_next and (fixture := _fixture_going_on(named, draft)):
        fixture.join(party)
    return party


def _start_playing(league: League, start: Start) -> Party:
    draft, answers = start.draft, start.answers
    players = known_players(league, draft.seats)
    place = place_of(league, draft.seats, start.at, start.named)
    same = _certainly_the_same(start, place, players)
    if same and _has_room_for_alias(same):  # With no room it is asked about, which needs no alias.
        may_join = answers.fixture and start.by.may_correct(same) and can_join_fixture(same)
        fixture = open_fixture_between(league, players) if may_join else None
        if fixture and fixture.key == answers.fixture:
            fixture.join(same)
        if draft.uid:
            PartyAlias.objects.create(league=league, uid=draft.uid, party=same)
        return same

    replaced = next((each for each in place.matches if _gives_way(each, start)), None)
    if replaced:
        place = place_of(league, draft.seats, start.at, start.named)
    if place.matches and not answers.another:
        raise MayBeTheSame(load_sheet(place.matches[0]))
    if any(each in place.sequels for each in place.matches):
        place = Place(None, [], place.matches)  # A table has one next party, so this is another table.
    return _store(league, start, place, players, replaced)


def _store(
    league: League, start: Start, place: Place, players: list[list[int | None]], replaced: Party | None
) -> Party:
    """In its place at the table, and in its fixture if it has one."""
    draft, answers = start.draft, start.answers
    is_going_on = start.named and place.previous and start.named.evening == place.previous.evening
    fixture = _fixture_going_on(place.previous, draft) if place.previous and is_going_on else None
    waiting = None if fixture else open_fixture_between(league, players)
    if waiting and _is_chosen(waiting, start, start.named if is_going_on else None):
        fixture, waiting = waiting, None
    if fixture and answers.fixture and not start.is_played:
        draft = replace(draft, rules=fixture.tournament.rules)
    # A phone's party is under way already, so it stays as a friendly one, and the phone says so.
    if not fixture and answers.fixture not in ("", NO_FIXTURE) and not start.is_played:
        raise Refusal(_("That fixture is no longer open. To play a friendly party, start it again."))
    follows = place.previous or replaced
    party = start_party(
        league,
        draft,
        follows=follows,
        offered_by=start.named,
        has_own_rules=bool(fixture),
        has_room=start.has_room,
    )
    # It arrives late, and was played before the party that the table went on to.
    later = [each.pk for each in place.sequels]
    league.parties.filter(pk__in=later).update(follows=party, revision=new_revision())
    if fixture:
        fixture.join(party)
    if waiting:
        note_action(league, _as_friendly(party, waiting))
    return party


def _has_room_for_alias(party: Party) -> bool:
    return party.aliases.count() < limits.ALIASES_OF_PARTY


def _gives_way(party: Party, start: Start) -> bool:
    """Deletes it, if the scorer has said so and it still holds nothing."""
    if party.uid != start.answers.replaces or not can_replace(load_sheet(party), start.by):
        return False
    correct_party(party, {"deleted": True}, start.by)
    return True


def _certainly_the_same(start: Start, place: Place, players: list[list[int | None]]) -> Party | None:
    """A match with the same seats and rules, where both go on from a party.

    They need not name the same one: each phone may have missed parties that the other has not sent yet.
    """
    for party in place.matches if start.named else [each for each in place.matches if each in place.sequels]:
        sheet = load_sheet(party)
        has_seats = [list[int | None](side.player_ids) for side in sheet.sides] == players
        has_numbers = start.draft.start in (None, party.start(sheet.sides))
        # Its last rounds may be waiting on a phone with no signal, and then this is the party after it.
        may_be_over = start.at > max(party.started + SOON_AFTER, party.last_played or party.started)
        if has_seats and has_numbers and start.draft.has_rules(sheet.rules) and not may_be_over:
            return party
    return None


def _is_chosen(fixture: JoinableFixture, start: Start, named: Party | None) -> bool:
    """Asks, unless the scorer has called this party, or the one before it this evening, a friendly one."""
    answers, league = start.answers, fixture.tournament.league
    if answers.fixture == NO_FIXTURE or (named and is_noted(league, _as_friendly(named, fixture))):
        return False
    if fixture.party_in_play:
        if answers.another:
            return False
        raise MayBeTheSame(load_sheet(league.parties.get(pk=fixture.party_in_play)))
    if answers.fixture != fixture.key:
        raise MayBeAFixture(fixture)
    return True


def _as_friendly(party: Party, fixture: JoinableFixture) -> UUID:
    return uuid5(party.uid, fixture.key)


def _fixture_going_on(previous: Party, draft: PartyDraft) -> JoinableFixture | None:
    fixture = own_fixture(previous)
    if fixture is None or has_sides(previous, draft.seats):
        return fixture
    players = known_players(previous.league, draft.seats)
    return fixture if in_any_order(fixture.line_up) == in_any_order(players) else None
