"""The owner's buttons. Each names what it is meant for, so that a second tap or phone does nothing more."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from scoring import limits
from scoring.forms.stale import seen_in
from scoring.heavy_work import leave_to_worker
from scoring.models import Tournament
from scoring.refusal import Refusal
from scoring.services.tournaments.changing import Order, change_plan, take_back
from scoring.services.tournaments.guests import Guests
from scoring.services.tournaments.playing import spot_of
from scoring.tournaments import drawing, entrants, rulings
from scoring.tournaments.formats import Format
from scoring.tournaments.plan import Plan, Spot
from scoring.tournaments.results import Contest
from scoring.views.access import Role, Visit
from scoring.views.corrector import decided_corrector
from scoring.views.error_pages import resent_fields
from scoring.views.tournament.frame import tournament_view
from scoring.views.tournament.organiser import draw_mark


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
            raise Refusal(_("The form arrived incomplete. Check it and send it again."))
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


@dataclass(frozen=True)
class Deed:
    change: Callable[[Asked], Plan]
    done: Promise
    draws_in: tuple[Format, ...] = ()  # The formats in which it may make a draw that takes long.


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


def _end_substitution(asked: Asked) -> Plan:
    return rulings.substitute(asked.contest, asked.spot, asked.number("player"), asked.number("player"))


_MIXER, _BOTH = (Format.MIXER,), drawing.FLEXIBLE
DEEDS = {
    "next": Deed(
        lambda asked: drawing.call_stage(asked.contest, asked.number("stage"), Random()),
        gettext_lazy("The stage has started."),
        (Format.SWISS,),
    ),
    "recall": Deed(
        lambda asked: drawing.recall_stage(asked.contest, asked.number("stage")),
        gettext_lazy("The stage’s start is taken back."),
    ),
    "redraw": Deed(
        lambda asked: drawing.draw_again(asked.as_seen(), Random()), gettext_lazy("Drawn again."), _BOTH
    ),
    "swap": Deed(_swap, gettext_lazy("The two have changed places.")),
    "withdraw": Deed(
        lambda asked: entrants.withdraw(asked.contest, asked.entrant(), Random()),
        gettext_lazy("The entrant has withdrawn."),
        _MIXER,
    ),
    "bring-back": Deed(
        lambda asked: entrants.bring_back(asked.contest, asked.entrant(), Random()),
        gettext_lazy("The entrant is back."),
        _BOTH,
    ),
    "strike-off": Deed(
        lambda asked: entrants.strike_off(asked.contest, asked.entrant(), Random()),
        gettext_lazy("The entrant is struck off."),
        _BOTH,
    ),
    "walkover": Deed(
        lambda asked: rulings.rule(asked.contest, asked.spot, walkover=asked.number("side", (0, 1))),
        gettext_lazy("The walkover is given."),
    ),
    "drop": Deed(
        lambda asked: rulings.rule(asked.contest, asked.spot, dropped=True),
        gettext_lazy("The fixture is dropped."),
    ),
    "reopen": Deed(
        lambda asked: rulings.rule(asked.contest, asked.spot),
        gettext_lazy("The fixture goes by its parties again."),
    ),
    "end-substitution": Deed(_end_substitution, gettext_lazy("The substitute is taken off.")),
    "keep-play": Deed(
        lambda asked: rulings.settle_dispute(asked.contest, asked.spot, keep_play=True),
        gettext_lazy("The later fixtures stand as they are."),
    ),
    "replay": Deed(
        lambda asked: rulings.settle_dispute(asked.contest, asked.spot, keep_play=False),
        gettext_lazy("The later fixtures now follow the new result."),
    ),
    "tables": Deed(_set_tables, gettext_lazy("Saved.")),
    "stages": Deed(_set_stages, gettext_lazy("Saved."), _MIXER),
    "third-place": Deed(
        lambda asked: rulings.with_third_place(asked.contest, is_played=bool(asked.number("played", (0, 1)))),
        gettext_lazy("Saved."),
    ),
    "end": Deed(lambda asked: rulings.end_early(asked.contest), gettext_lazy("The tournament is ended.")),
    "resume": Deed(lambda asked: rulings.resume(asked.contest), gettext_lazy("The tournament goes on.")),
}


@tournament_view(Role.OWNER)
@require_POST
def decide(request: HttpRequest, visit: Visit, tournament: Tournament, deed: str) -> HttpResponse:
    chosen, values = DEEDS[deed], request.GET.dict() | request.POST.dict()
    if tournament.format in chosen.draws_in:
        leave_to_worker(visit.league.slug)
    return carry_out(
        request, visit, tournament, lambda now: chosen.change(Asked(now, values)), str(chosen.done)
    )


def carry_out(
    request: HttpRequest,
    visit: Visit,
    tournament: Tournament,
    change: Callable[[Contest], Plan],
    done: str,
    guests: Guests | None = None,
) -> HttpResponse:
    sent = resent_fields(request)
    order = Order(
        decided_corrector(request, visit), seen_in(request), {"sent": [request.get_full_path(), sent]}
    )
    token = change_plan(tournament, change, order, guests)
    if token:
        undo = reverse("undo_tournament_change", args=[visit.league.slug, tournament.pk, token])
        messages.success(request, done, extra_tags=undo)
    else:
        messages.info(request, _("That was done already, so nothing was changed."))
    return redirect(tournament)


@tournament_view(Role.OWNER)
@require_POST
def undo(request: HttpRequest, visit: Visit, tournament: Tournament, token: str) -> HttpResponse:
    take_back(tournament, token, decided_corrector(request, visit))
    messages.success(request, _("The change is taken back."))
    return redirect(tournament)
