"""The owner's other pages: the entrants, the settings, the rules, and deleting."""

from random import Random
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring import limits
from scoring.core.forms.stale import report_saved, seen_for, show_changes
from scoring.core.heavy_work import leave_to_worker
from scoring.core.names import sort_key
from scoring.core.queries.players import players_by_key, roster
from scoring.core.services.receipts import Clash
from scoring.core.views.access import NoSuchTournament, Role, Visit, league_view
from scoring.core.views.http import form_methods, posted
from scoring.core.views.league_page import confirmation
from scoring.league.forms import NameForm
from scoring.models import Tournament
from scoring.party.forms.rules import RulesForm
from scoring.party.queries.parties import named_rules
from scoring.party.views.former_names import ask_about_former_names
from scoring.tournament.engine import drawing
from scoring.tournament.engine.entrants import add_latecomer, removable
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.results import Contest
from scoring.tournament.engine.size import FEWEST_FOR_THIRD_PLACE
from scoring.tournament.forms.groups_and_playoff import playoff_choices
from scoring.tournament.forms.managing import LatecomerForm
from scoring.tournament.services import setting_up
from scoring.tournament.services.typed_names import Guests
from scoring.tournament.views.actions import carry_out
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.organiser import draw_mark
from scoring.tournament.views.tournament_page import tournament_page, tournament_view
from scoring.tournament.wording.labels import BEST_OF, DONE, group_name


class Entrant(NamedTuple):
    player: int
    label: str
    group: str
    has_withdrawn: bool
    action: str
    button: str


class CountChoice(NamedTuple):
    action: str
    label: str
    counts: range
    chosen: int | None
    blank: str = ""  # What no number means, if that may be chosen.


@tournament_view(Role.OWNER)
@form_methods
def entrants(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    shown = ShownTournament(tournament)
    plan = shown.plan
    form = LatecomerForm(posted(request), players_by_key(visit.league), pairs=len(plan.entrants[0]) > 1)
    if form.is_valid():
        if question := ask_about_former_names(request, visit, form.names):
            return question
        leave_to_worker(visit.league.slug)
        guests = Guests(visit.league, form.names)

        def change(contest: Contest) -> Plan:
            return add_latecomer(contest, tuple(map(guests.person, form.names)), Random())

        with form.blaming("name"):
            return carry_out(request, visit, tournament, "latecomer", change, guests)
    can_go, entered = removable(shown.contest), {person for each in plan.entrants for person in each}
    listed = [
        Entrant(
            people[0],
            shown.label(index),
            shown.group_of(index),
            index in plan.withdrawn,
            *_offer(plan, index, can_go),
        )
        for index, people in enumerate(plan.entrants)
    ]
    context = {
        "shown": shown,
        "entrants": sorted(listed, key=lambda entrant: sort_key(entrant.label)),
        "groups": {str(number): group_name(number) for number in range(len(plan.groups))},
        "can_remove": bool(can_go),
        "form": form,
        "takes_latecomers": plan.format in drawing.FLEXIBLE,
        "known": [player.name for player in roster(visit.league) if player.pk not in entered],
        "draw_mark": draw_mark(plan) if shown.contest.is_untouched else "",
    }
    return tournament_page(request, visit, tournament, "entrants", context, form.status)


def _offer(plan: Plan, entrant: int, can_go: set[int]) -> tuple[str, str]:
    """One who has not played yet can go without a trace, which also takes a latecomer back."""
    if entrant in plan.withdrawn:
        return "bring-back", _("Bring back")
    return ("strike-off", _("Remove")) if entrant in can_go else ("withdraw", _("Withdraw"))


@tournament_view(Role.OWNER)
@form_methods
def settings(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    form = NameForm(posted(request), initial={"name": tournament.name})
    form.fields["name"].label = _("The tournament’s name")
    seen = seen_for(request, form.stored)
    if form.is_valid():
        with form.blaming("name"):
            try:
                report_saved(
                    request, form, setting_up.rename_tournament(tournament, form.typed["name"], seen)
                )
                return redirect(tournament)
            except Clash as clash:
                seen = show_changes(form, clash.edit)
    shown = ShownTournament(tournament)
    contest, plan = shown.contest, shown.plan
    table_counts = limits.TABLES[: max(len(plan.entrants) // 2, plan.tables or 0)]
    context = {
        "shown": shown,
        "form": form,
        "name_seen": seen,
        "tables": CountChoice(
            "tables", _("Number of tables"), table_counts, plan.tables, _("Enough for all")
        ),
        "stages": _stage_choice(contest) if plan.format in drawing.FLEXIBLE else None,
        "has_third_place": _bracket_size(shown) >= FEWEST_FOR_THIRD_PLACE,
        "playoff": _playoff_choice(shown),
        "draw_mark": draw_mark(plan) if drawing.can_draw_again(contest) else "",
        "can_recall": drawing.can_recall_stage(contest),
        "last_change": tournament.former_plan and tournament.last_change,
        "last_done": DONE.get(tournament.last_deed),
    }
    return tournament_page(request, visit, tournament, "settings", context, form.status)


def _bracket_size(shown: ShownTournament) -> int:
    if shown.plan.playoff:
        return shown.plan.playoff.size
    return len(shown.plan.entrants) if shown.is_knockout else 0


def _playoff_choice(shown: ShownTournament) -> dict[str, object] | None:
    """Until it has begun, or the tournament has ended."""
    plan, size = shown.plan, _bracket_size(shown)
    sizes = playoff_choices(plan.format, max(len(plan.entrants), size))
    if not sizes or shown.is_over or plan.ended_early or not shown.contest.knockout.is_untouched:
        return None
    best_of = plan.playoff.best_of if plan.playoff else plan.best_of
    return {"sizes": sizes, "size": str(size), "lengths": BEST_OF, "best_of": str(best_of)}


def _stage_choice(contest: Contest) -> CountChoice:
    return CountChoice(
        "stages", _("Number of stages"), drawing.stage_counts_allowed(contest), contest.plan.stage_count
    )


@tournament_view(Role.OWNER)
@form_methods
def rules(request: HttpRequest, visit: Visit, tournament: Tournament) -> HttpResponse:
    form = RulesForm(posted(request), tournament.rules, named_rules(visit.league))
    seen = seen_for(request, form.stored)
    if form.is_valid():
        try:
            report_saved(request, form, setting_up.set_tournament_rules(tournament, form.rules, seen))
            return redirect(tournament)
        except Clash as clash:
            seen = show_changes(form, clash.edit)
    context = {"rules_form": form, "seen": seen}
    return tournament_page(request, visit, tournament, "rules", context, form.status)


@league_view(Role.OWNER)
@require_POST
def delete(request: HttpRequest, visit: Visit, tournament_id: int) -> HttpResponse:
    """One that is gone is no error: a second tap ends as the first did."""
    tournament = Tournament.objects.filter(pk=tournament_id).only("league", "name").first()
    if tournament and tournament.league_id != visit.league.pk:
        raise NoSuchTournament
    if tournament:
        warning = _("The draw and the table of “%s” will be gone for good. Its parties stay in the league.")
        if question := confirmation(request, visit, _("Delete the tournament"), warning % tournament):
            return question
        setting_up.delete_tournament(visit.league, tournament_id)
    messages.success(request, _("The tournament is deleted."))
    return redirect("tournaments", visit.league.slug)
