"""Making a tournament, setting it up anew, renaming it and deleting it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from uuid import UUID, uuid5

from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.core.services.receipts import is_repeat, reconcile
from scoring.core.services.shown_values import Edit, Seen
from scoring.core.services.transactions import writing
from scoring.models import League, Tournament
from scoring.rules.settings import Rules
from scoring.standings.queries.ratings import new_skill
from scoring.standings.queries.timeline_cache import timeline_of
from scoring.tournament.engine.drawing import check_entered_once, first_draw
from scoring.tournament.engine.entrants import even_pairs, pairs_by_lot
from scoring.tournament.engine.errors import Impossible, Why
from scoring.tournament.engine.plan import Person, Plan
from scoring.tournament.services.changing import reload_state
from scoring.tournament.services.storing import redraw_parties_of, store_plan
from scoring.tournament.services.typed_names import Guests
from scoring.tournament.wording.errors import in_words


class Pairing(StrEnum):
    LOT = "lot"
    RATING = "rating"
    HAND = "hand"


@dataclass(frozen=True)
class TournamentSetup:
    """A tournament as the owner asks for it."""

    name: str
    rules: Rules
    outline: Plan  # It has no entrants and no stages.
    entered: tuple[tuple[str, ...], ...]  # Pairs that were made by hand, and lone players.
    pairing: Pairing | None = None  # How the lone ones are paired. With None they play alone.
    seeds_by_rating: bool = False


class NameTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The league has a tournament of this name. Choose another."))


def found_tournament(league: League, setup: TournamentSetup, seen: Seen) -> Tournament:
    """Sent twice, a form makes one tournament."""
    uid = uuid5(UUID(seen.form_id), repr(setup))
    guests = Guests(league, (name for entrant in setup.entered for name in entrant))
    with in_words(guests.names):
        plan = _draw(league, setup, guests)
        with writing(league):
            if made := league.tournaments.filter(uid=uid).first():
                return made
            check_room_for_tournaments(league.tournaments.count() + 1)
            tournament = Tournament(league=league, uid=uid, settings=setup.rules.to_json())
            _give_name(tournament, setup.name)
            store_plan(tournament, guests.admit(plan))
            return tournament


def set_up_anew(tournament: Tournament, setup: TournamentSetup, seen: Seen) -> None:
    """Until a fixture has begun. The stages keep their days."""
    league = tournament.league
    guests = Guests(league, (name for entrant in setup.entered for name in entrant))
    with in_words(guests.names):
        plan = _draw(league, setup, guests)
        with writing(league):
            if is_repeat(league, seen, {"setup": repr(setup)}):
                return
            contest = reload_state(tournament).contest
            if not contest.is_untouched:
                raise Impossible(Why.HAS_BEGUN)
            _give_name(tournament, setup.name)
            tournament.settings, tournament.former_plan, tournament.last_change = (
                setup.rules.to_json(),
                None,
                "",
            )
            tournament.save()
            store_plan(tournament, replace(guests.admit(plan), days=contest.plan.days))


def rename_tournament(tournament: Tournament, name: str, seen: Seen) -> Edit:
    with writing(tournament.league):
        reload_state(tournament)
        edit = reconcile(tournament.league, seen, {"name": name}, {"name": tournament.name})
        if edit.values != edit.stored:
            _give_name(tournament, name)
            tournament.save(update_fields=["name", "key"])
    return edit


def set_tournament_rules(tournament: Tournament, rules: Rules, seen: Seen) -> Edit:
    """For the parties that are yet to start."""
    with writing(tournament.league):
        reload_state(tournament)
        edit = reconcile(tournament.league, seen, rules.to_json(), tournament.rules.to_json())
        if edit.values != edit.stored:
            tournament.settings = edit.values
            tournament.save(update_fields=["settings"])
            redraw_parties_of(tournament)
    return edit


def delete_tournament(league: League, pk: int) -> None:
    """Its parties stay in the league."""
    with writing(league):
        for tournament in league.tournaments.filter(pk=pk):
            redraw_parties_of(tournament)
            tournament.delete()


def check_room_for_tournaments(count: int) -> None:
    if count > limits.TOURNAMENTS_IN_LEAGUE:
        raise Refusal(_("Too many tournaments: the most in a league is %d.") % limits.TOURNAMENTS_IN_LEAGUE)


def _give_name(tournament: Tournament, name: str) -> None:
    namesakes = Tournament.with_staged.filter(league=tournament.league, key=name_key(name))
    if namesakes.exclude(uid=tournament.uid).exists():
        raise NameTaken
    tournament.name, tournament.key = name, name_key(name)


def _draw(league: League, setup: TournamentSetup, guests: Guests) -> Plan:
    random = Random()
    entrants = [tuple(map(guests.person, entrant)) for entrant in setup.entered]
    check_entered_once(entrants)
    is_rated = setup.seeds_by_rating or setup.pairing is Pairing.RATING
    skills = _skills(league, [person for each in entrants for person in each]) if is_rated else {}
    if setup.pairing:
        lone = [entrant[0] for entrant in entrants if len(entrant) == 1]
        entrants = [entrant for entrant in entrants if len(entrant) == 2]
        if setup.pairing is Pairing.RATING:
            entrants += even_pairs(sorted(random.sample(lone, len(lone)), key=lambda each: -skills[each]))
        else:
            entrants += pairs_by_lot(lone, random)
    if setup.seeds_by_rating:
        random.shuffle(entrants)  # Equal ratings go by lot.
        entrants.sort(key=lambda entrant: -sum(skills[person] for person in entrant))
    return first_draw(
        replace(setup.outline, entrants=tuple(entrants)), random, by_lot=not setup.seeds_by_rating
    )


def _skills(league: League, people: list[Person]) -> dict[Person, float]:
    with timeline_of(league) as timeline:
        careers = timeline.players
        return {each: (careers[each].skill if each in careers else new_skill()).mu for each in people}
