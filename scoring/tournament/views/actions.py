"""The owner's buttons. Each names what it is meant for, so that a second tap or phone does nothing more."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring import limits
from scoring.core.errors import Refusal
from scoring.core.forms.stale import seen_in
from scoring.core.heavy_work import leave_to_worker
from scoring.core.queries.players import find_player
from scoring.core.services.shown_values import IncompleteForm
from scoring.core.views.access import Role, Visit
from scoring.core.views.error_pages import resent_fields
from scoring.models import Tournament
from scoring.party.views.corrector import decided_corrector
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.tables import Names
from scoring.tournament.engine import calendar, drawing, entrants, groups, playoff, qualifying, rulings
from scoring.tournament.engine.counting import struck_out
from scoring.tournament.engine.formats import Format
from scoring.tournament.engine.notation import plan_from_json
from scoring.tournament.engine.plan import Plan, Spot
from scoring.tournament.engine.results import Contest
from scoring.tournament.services.changing import ChangeRequest, change_plan, take_back
from scoring.tournament.services.playing import spot_of
from scoring.tournament.services.typed_names import Guests
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.organiser import draw_mark
from scoring.tournament.views.tournament_page import tournament_view
from scoring.tournament.wording.labels import DONE


@dataclass(frozen=True)
class Asked:
    """A button's values, read against the tournament as it stands."""

    contest: Contest
    values: dict[str, str]

    @property
    def plan(self) -> Plan:
        return self.contest.plan

    @property
    def spot(self) -> Spot:
        return spot_of(self.plan, self.values.get("fixture", ""))

    def number(self, name: str, allowed: Container[int] = range(10**18)) -> int:
        text = self.values.get(name, "")
        if not re.fullmatch("[0-9]{1,18}", text) or int(text) not in allowed:
            raise IncompleteForm
        return int(text)

    def entrant(self, name: str = "player") -> int:
        person = self.number(name)
        for index, people in enumerate(self.plan.entrants):
            if person in people:
                return index
        raise Refusal(_("That player is no longer in this tournament."))

    def as_seen(self) -> Contest:
        if self.values.get("draw") != draw_mark(self.plan):
            raise Refusal(_("The draw has changed meanwhile, so this was not done. Look at it again."))
        return self.contest


def _swap(asked: Asked) -> Plan:
    one, other = asked.entrant("one"), asked.entrant("other")
    if one == other:
        raise Refusal(_("Choose two different entrants to swap."))
    return drawing.swap(asked.as_seen(), one, other)


def _set_tables(asked: Asked) -> Plan:
    return replace(
        asked.plan, tables=asked.number("count", limits.TABLES) if asked.values.get("count") else None
    )


def _set_stages(asked: Asked) -> Plan:
    if asked.plan.format not in drawing.FLEXIBLE:
        raise Refusal(_("Only a mixer or a Swiss can have more or fewer stages."))
    return drawing.with_stage_count(asked.contest, asked.number("count"), Random())


def _set_third_place(asked: Asked) -> Plan:
    return rulings.with_third_place(asked.contest, is_played=bool(asked.number("played", (0, 1))))


def _set_playoff(asked: Asked) -> Plan:
    size = asked.number("size", (0, *playoff.PLAYOFF_SIZES))
    return rulings.with_playoff(asked.contest, size, asked.number("best_of", (1, 3)))


def _regroup(asked: Asked) -> Plan:
    group = asked.number("group", range(len(asked.plan.groups)))
    return groups.move_to_group(asked.contest, asked.entrant("moved"), group)


def _end_substitution(asked: Asked) -> Plan:
    return rulings.substitute(asked.contest, asked.spot, asked.number("player"), asked.number("player"))


ACTIONS: dict[str, Callable[[Asked], Plan]] = {
    "next": lambda asked: drawing.call_stage(asked.contest, asked.number("stage"), Random()),
    "recall": lambda asked: drawing.recall_stage(asked.contest, asked.number("stage")),
    "redraw": lambda asked: drawing.draw_again(asked.as_seen(), Random()),
    "swap": _swap,
    "withdraw": lambda asked: entrants.withdraw(asked.contest, asked.entrant(), Random()),
    "bring-back": lambda asked: entrants.bring_back(asked.contest, asked.entrant(), Random()),
    "strike-off": lambda asked: entrants.remove(asked.contest, asked.entrant(), Random()),
    "walkover": lambda asked: rulings.rule(asked.contest, asked.spot, walkover=asked.number("side", (0, 1))),
    "drop": lambda asked: rulings.rule(asked.contest, asked.spot, dropped=True),
    "reopen": lambda asked: rulings.rule(asked.contest, asked.spot),
    "end-substitution": _end_substitution,
    "keep-play": lambda asked: rulings.rule_on_dispute(asked.contest, asked.spot, keep_play=True),
    "replay": lambda asked: rulings.rule_on_dispute(asked.contest, asked.spot, keep_play=False),
    "tables": _set_tables,
    "stages": _set_stages,
    "third-place": _set_third_place,
    "playoff": _set_playoff,
    "send-on": lambda asked: qualifying.send_on(asked.contest, asked.entrant()),
    "keep-playoff": lambda asked: playoff.rule_on_playoff(asked.contest, keep_play=True),
    "redraw-playoff": lambda asked: playoff.rule_on_playoff(asked.contest, keep_play=False),
    "regroup": _regroup,
    "play-today": lambda asked: calendar.move_fixture(asked.contest, asked.spot, asked.contest.today),
    "move-back": lambda asked: calendar.move_fixture(asked.contest, asked.spot, None),
    "end": lambda asked: rulings.end_early(asked.contest),
    "resume": lambda asked: rulings.resume(asked.contest),
}
_OF_ENTRANTS = {"latecomer", "withdraw", "bring-back", "strike-off"}
# The actions whose draw may take long.
_DRAWING: dict[str, set[str]] = {
    Format.MIXER: {"redraw", "withdraw", "bring-back", "strike-off", "stages"},
    Format.SWISS: {"next", "redraw", "withdraw", "bring-back", "strike-off"},
}


@tournament_view(Role.OWNER)
@require_POST
def decide(request: HttpRequest, visit: Visit, tournament: Tournament, action: str) -> HttpResponse:
    values = request.GET.dict() | request.POST.dict()
    if action in _DRAWING.get(tournament.format, ()):
        leave_to_worker(visit.league.slug)
    return carry_out(request, visit, tournament, action, lambda now: ACTIONS[action](Asked(now, values)))


def carry_out(
    request: HttpRequest,
    visit: Visit,
    tournament: Tournament,
    action: str,
    change: Callable[[Contest], Plan],
    guests: Guests | None = None,
    onward: str = "",
) -> HttpResponse:
    typed = {"sent": [request.get_full_path(), resent_fields(request)]}
    plan_before = tournament.plan
    token = change_plan(
        tournament,
        change,
        ChangeRequest(action, decided_corrector(request, visit), seen_in(request), typed),
        guests,
    )
    if token:
        undo = reverse("undo_tournament_change", args=[visit.league.slug, tournament.pk, token])
        before = plan_from_json(plan_before)
        said = [
            _whom_it_concerns(request, visit, before if action in {*_OF_ENTRANTS, "send-on"} else None),
            _what_is_done(action, tournament),
        ]
        if action in _OF_ENTRANTS:
            said += _what_follows(action, before, ShownTournament(tournament))
        messages.success(request, " ".join(filter(None, said)), extra_tags=undo)
    else:
        messages.info(request, _("That was done already, so nothing was changed."))
    return redirect(tournament.get_absolute_url() + onward)


def _what_is_done(action: str, tournament: Tournament) -> str:
    if action not in ("next", "playoff", "stages"):
        return str(DONE[action])
    shown = ShownTournament(tournament)
    if action == "next" and not shown.open_spots and not shown.contest.is_started(shown.stage):
        return _("The draw stands. Play begins on its day.")
    if action != "next" and 0 < len(shown.plan.days) < shown.planned:
        return f"{DONE[action]} {_('The new stages have no date yet: set them in the calendar.')}"
    return str(DONE[action])


def _what_follows(action: str, before: Plan, shown: ShownTournament) -> Iterator[str]:
    """From a change of the entrants."""
    after = shown.plan
    for entrant in sorted(shown.struck_out.difference(struck_out(shown.contest.under(before)))):
        label = shown.label(entrant)
        yield _("%s: under half of their fixtures were decided, so none of them counts.") % label
    if action == "latecomer":
        drawn = (spot.stage for spot, each in after.fixtures() if len(after.entrants) - 1 in each.entrants)
        yield _("They play from stage %d.") % (next(drawn, len(after.stages)) + 1)
    # A stage that is started but has no party yet is drawn again, and people may be at its tables.
    for stage in range(min(before.called, after.called, len(before.stages), len(after.stages))):
        was, now = ([plan.drawn_line_up(each) for each in plan.stages[stage]] for plan in (before, after))
        if was != now and after.format in drawing.FLEXIBLE:
            yield _("Stage %d had no party yet, so it is drawn again. Tell the tables.") % (stage + 1)
            return


def _whom_it_concerns(request: HttpRequest, visit: Visit, entered: Plan | None) -> str:
    """So that a tap on the neighbouring line of a list is noticed. An entrant is named whole."""
    named = request.GET.get("player", "")
    player = find_player(visit.league, int(named)) if re.fullmatch("[0-9]{1,18}", named) else None
    if player is None:
        return ""
    people = next((each for each in (entered.entrants if entered else ()) if player.pk in each), (player.pk,))
    return f"{side_label(Names(visit.league).of(people))}."


@tournament_view(Role.OWNER)
@require_POST
def undo(request: HttpRequest, visit: Visit, tournament: Tournament, token: str) -> HttpResponse:
    take_back(tournament, token, decided_corrector(request, visit))
    messages.success(request, _("The change is taken back."))
    return redirect(tournament)
