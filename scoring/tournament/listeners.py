"""How tournaments take part in what happens to parties and players."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.league import signals as league_signals
from scoring.models import League, Party, Player, Tournament
from scoring.models.tokens import new_revision
from scoring.party import signals as party_signals
from scoring.party.signals import JoinableFixture, Players
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.engine.seats import mixes_sides
from scoring.tournament.queries.lookup import (
    FoundFixture,
    fixture_in,
    fixture_of,
    open_fixture_between,
    tournaments_of,
)
from scoring.tournament.queries.party_facts import fixture_facts
from scoring.tournament.services.storing import advance_again, join_fixture, store_plan


@receiver(party_signals.result_changed)
def follow_result(party: Party, **_signal: object) -> None:
    """After a party has ended or been corrected. The other parties of its fixture show its score too."""
    if found := fixture_of(party):
        state, spot = found
        advance_again(tournaments_of(party))
        others = [each.pk for each in state.parties_of(state.plan.at(spot)) if each.pk != party.pk]
        Party.objects.filter(pk__in=others).update(revision=new_revision())
        party.refresh_from_db(fields=["revision"])


@receiver(party_signals.open_fixture_wanted)
def find_open_fixture(league: League, players: Players, **_signal: object) -> JoinableFixture | None:
    return _joinable(open_fixture_between(league, players))


@receiver(party_signals.own_fixture_wanted)
def find_own_fixture(party: Party, **_signal: object) -> JoinableFixture | None:
    return _joinable(fixture_of(party))


@receiver(party_signals.fixture_facts_wanted)
def give_fixture_facts(party: Party, **_signal: object) -> dict[str, Any] | None:
    return fixture_facts(party)


@receiver(party_signals.seats_changing)
def check_names_stay(party: Party, seats: Sequence[Sequence[int | None]], **_signal: object) -> None:
    if None in seats[0] and (tournament := tournaments_of(party).first()):
        raise Refusal(
            _("This party is in the tournament “%s”, so its players must be named.") % tournament.name
        )


@receiver(party_signals.seats_changing)
def check_sides_stay_apart(party: Party, seats: Sequence[Sequence[int]], **_signal: object) -> None:
    """Only in a mixer can a result go to other partners than were drawn."""
    for tournament in tournaments_of(party).exclude(format=Format.MIXER):
        found = fixture_in(tournament, party)
        if found is None:
            continue
        plan, fixture = found.state.plan, found.state.plan.at(found.spot)
        if mixes_sides(plan, fixture, seats):
            names = Names(party.league)
            one, other = (side_label([names[person] for person in side]) for side in plan.line_up(fixture))
            message = _(
                "In the tournament “%(name)s” this party is between %(one)s and %(other)s, so their players "
                "cannot be mixed. If other pairs played it, delete it and enter theirs as a new party."
            )
            raise Refusal(message % {"name": tournament.name, "one": one, "other": other})


@receiver(league_signals.merge_asked)
def check_never_entered_together(one: Player, other: Player, **_signal: object) -> None:
    shared = Tournament.with_staged.filter(members__player=one).filter(members__player=other)
    for name in shared.values_list("name", flat=True)[:1]:
        message = _(
            "%(one)s and %(other)s are both in the tournament “%(name)s”, so they cannot be one person."
        )
        raise Refusal(message % {"one": one.name, "other": other.name, "name": name})


@receiver(league_signals.player_replaced)
def replace_player(old: Player, new: Player, only: list[int] | None, **_signal: object) -> list[int]:
    """Returns their ids. Their last changes can no longer be taken back, since those name the old player."""
    tournaments, ids = Tournament.with_staged.filter(members__player=old), []
    for tournament in tournaments if only is None else tournaments.filter(pk__in=only):
        plan = plan_from_json(tournament.plan).with_people(
            lambda person: new.pk if person == old.pk else person
        )
        store_plan(tournament, plan, as_it_stands=True)
        ids.append(tournament.pk)
    Tournament.with_staged.filter(pk__in=ids).update(former_plan=None, last_change="")
    return ids


def _joinable(found: FoundFixture | None) -> JoinableFixture | None:
    if found is None or found.state.plan.ended_early:
        return None
    state, fixture = found.state, found.state.plan.at(found.spot)
    in_play = state.party_in_play(fixture)
    return JoinableFixture(
        key=found.key,
        tournament=state.tournament,
        line_up=state.contest.line_up(fixture),
        party_in_play=in_play.pk if in_play else None,
        join=partial(join_fixture, found),
    )
