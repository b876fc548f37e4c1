"""Typed names as a plan's people.

A draw is made before the write lock is taken, and so before newcomers have their ids.
"""

from collections.abc import Iterable

from scoring.core.names import name_key
from scoring.core.queries.players import players_by_key
from scoring.models import League, Player
from scoring.party.services.seating import bring_back, check_room_for_players
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.drawing import check_entered_once
from scoring.tournament.engine.plan import Person, Plan


class Guests:
    def __init__(self, league: League, typed: Iterable[str] = ()) -> None:
        self._league = league
        self._spellings = {name_key(name): name for name in typed}
        known = players_by_key(league, self._spellings)
        self._people = {
            key: known[key].pk if key in known else -number for number, key in enumerate(self._spellings, 1)
        }
        # Of everyone in the league, and of the newcomers.
        self.names = Names(league)
        self.names.update(
            {self._people[key]: name for key, name in self._spellings.items() if key not in known}
        )

    def person(self, name: str) -> Person:
        """A newcomer's is negative until they are admitted."""
        return self._people[name_key(name)]

    def admit(self, plan: Plan) -> Plan:
        """Adds the newcomers to the league, and gives the plan with their ids. Call it inside `writing`."""
        if not self._spellings:
            return plan
        league = self._league
        new = self._spellings.keys() - players_by_key(league, self._spellings).keys()
        check_room_for_players(league.players.count() + len(new))
        # An import that is under way may have staged the same names.
        Player.with_staged.filter(league=league, key__in=new).update(staged=False, source=None)
        players = (
            Player(league=league, name=name, key=key) for key, name in self._spellings.items() if key in new
        )
        Player.objects.bulk_create(players, ignore_conflicts=True)
        known = players_by_key(league, self._spellings)
        ids = {person: known[key].pk for key, person in self._people.items()}
        bring_back(ids.values())
        self.names.update({player.pk: player.name for player in known.values()})
        admitted = plan.with_people(lambda person: ids.get(person, person))
        check_entered_once(admitted.entrants)
        return admitted
