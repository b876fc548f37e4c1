"""What importing a file's tournaments would do to a league."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.core.wording.errors import quoted
from scoring.models import League, Tournament
from scoring.standings.queries.tables import Names
from scoring.tournament.engine.plan import Fixture, Plan, Spot
from scoring.tournament.engine.playoff import with_new_playoff_settled
from scoring.tournament.engine.results import Contest
from scoring.tournament.queries.state import load_state
from scoring.tournament.services.importing import TournamentDraft
from scoring.tournament.services.setting_up import check_room_for_tournaments
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.files.faults import Faults
from scoring.transfer.league_file.tournament_defaults import as_exported


def check_parties_are_known(file: LeagueDraft, league: League) -> None:
    """A fixture may name a party of the file, or one that the league has. It may be unsaved."""
    sides = {str(party.uid): party.table.sides for party in file.parties}
    if league.pk and any(uid not in sides for each in file.tournaments for uid in each.plan.party_ids):
        sides = {str(uid): count for uid, count in league.parties.values_list("uid", "side_count")} | sides
    nameless = {str(party.uid) for party in file.parties if not any(party.seats)}
    if league.pk and file.tournaments:
        stored = league.parties.filter(sides__position=0, sides__first=None)
        nameless.update(map(str, stored.values_list("uid", flat=True)))
    faults = Faults()
    for draft in file.tournaments:
        for spot, fixture in draft.plan.fixtures():
            place = _place(draft, spot)
            for uid in fixture.parties:
                if uid not in sides:
                    faults.add(
                        place, _("Its party %s is missing: neither the file nor the league has it.") % uid
                    )
                elif sides[uid] != 2:
                    faults.add(place, _("Its party %s has more than two sides.") % uid)
                elif uid in nameless:
                    faults.add(place, _("Its party %s has no names, in the file or in the league.") % uid)
    faults.raise_any()


def plan_tournaments(
    league: League, file: LeagueDraft, present_name: Callable[[str], str], held_as: Mapping[UUID, UUID]
) -> tuple[list[TournamentDraft], list[str]]:
    """The new ones, and a line for each that the league has in another form.

    `held_as` gives the league's id for each of the file's parties that is there already.
    """
    new, differences = [], []
    for in_file in file.tournaments:
        draft = _in_league_terms(in_file, present_name, held_as)
        held = _held(league, draft)
        if held is None:
            new.append(draft)
        elif not _is_alike(draft, held):
            differences.append(f"{_label(draft)}: {_('the league has another version of it, which stays')}")
    check_room_for_tournaments(len(new) + (league.tournaments.count() if new and league.pk else 0))
    return new, differences


def _in_league_terms(
    draft: TournamentDraft, present_name: Callable[[str], str], held_as: Mapping[UUID, UUID]
) -> TournamentDraft:
    def change(fixture: Fixture) -> Fixture:
        return replace(fixture, parties=tuple(str(held_as.get(UUID(uid), uid)) for uid in fixture.parties))

    names, plan = tuple(map(present_name, draft.names)), draft.plan.with_each_fixture(change)
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Refusal(f"{_label(draft)}: {_('The name %s is listed twice.') % quoted(twice)}")
    if len(set(plan.party_ids)) < len(plan.party_ids):
        raise Refusal(f"{_label(draft)}: {_('Two of its parties are one and the same in the league.')}")
    return replace(draft, names=names, plan=plan)


def _held(league: League, draft: TournamentDraft) -> Tournament | None:
    if league.pk is None:
        return None
    tournaments = league.tournaments.defer("former_plan")
    return tournaments.filter(uid=draft.uid).first() or tournaments.filter(key=name_key(draft.name)).first()


def _is_alike(draft: TournamentDraft, held: Tournament) -> bool:
    names, indexes = Names(held.league), {name: index for index, name in enumerate(draft.names)}
    state = load_state(held)
    plan = as_exported(state).with_people(lambda person: indexes.get(names[person], -1))
    # Both follow from the withdrawals, in a file that does not say.
    plan = replace(plan, struck_out=draft.plan.struck_out, walkovers_stand=draft.plan.walkovers_stand)
    if _is_held_as_given(draft.plan, state.contest):
        plan = replace(plan, playoff=draft.plan.playoff)
    return plan == draft.plan and held.rules == draft.rules


def _is_held_as_given(plan: Plan, held: Contest) -> bool:
    """A file may spell out what an export leaves out of a play-off."""
    given = held.under(replace(held.plan, playoff=plan.playoff))
    return with_new_playoff_settled(given).playoff == held.plan.playoff


def _place(draft: TournamentDraft, spot: Spot) -> str:
    """As the file has it, where a play-off counts its own stages."""
    part, stage = [], spot.stage
    if draft.plan.at(spot).in_playoff:
        part, stage = ["playoff"], stage - draft.plan.knockout_from
    return ": ".join(
        [_label(draft), *part, _("Stage %d") % (stage + 1), _("Fixture %d") % (spot.position + 1)]
    )


def _label(draft: TournamentDraft) -> str:
    return _("Tournament %s") % quoted(draft.name)
