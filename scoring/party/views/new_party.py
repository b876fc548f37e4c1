"""Starting a party: in a league, as a rematch, or as a newcomer, which makes the league too."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from scoring.core.errors import Refusal
from scoring.core.forms.fields import CodeField
from scoring.core.names import SeatedTwice, name_key
from scoring.core.queries.lookup import find_party
from scoring.core.queries.players import players_by_key, roster
from scoring.core.services.rate_limits import create_code
from scoring.core.views.access import (
    PartyVisit,
    Role,
    Visit,
    league_view,
    party_view,
    remember,
    remembered_visits,
)
from scoring.core.views.error_pages import resent_fields
from scoring.core.views.http import form_methods, posted, uuid_or_none
from scoring.core.views.rate_limits import WrongCode, founding
from scoring.models import League, Party
from scoring.party.forms.new_party import NewPartyForm, PartyKind
from scoring.party.queries.parties import named_rules, only_waited, recent_players
from scoring.party.queries.sheet import load_sheet
from scoring.party.queue import is_same_table
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import found_league, rematch_draft
from scoring.party.views.former_names import ask_about_former_names
from scoring.party.views.start_questions import start_from_form
from scoring.rules.settings import Rules
from scoring.zones import zone_or_default

_JUST_FOUNDED = timedelta(hours=1)


@form_methods
def new_league(request: HttpRequest) -> HttpResponse:
    zone = zone_or_default(request.POST.get("time_zone"))
    today = timezone.localdate(timezone=ZoneInfo(zone))
    form = founding_form(request, today)

    def found() -> HttpResponse:
        founding_id, draft = form.cleaned_data["id"], form.draft(today)
        if "new_league" in request.POST:  # The form itself may have founded the other one.
            founding_id = uuid5(founding_id, "another league")
        if league := _founded_already(request, founding_id, draft):
            latest = league.parties.filter(deleted=False).order_by("pk").last()
            answer = start_from_form(request, Visit(league, Role.OWNER), draft, None, doubted=latest)
            return remember(answer, league, Role.OWNER)
        with founding(request):
            party = found_league(founding_id, zone, draft)
        return remember(redirect(party), party.league, Role.OWNER)

    if answer := _start(form, found):
        return answer
    page = render(request, "new_party/new_party.html", {"form": form}, status=form.status)
    # Another kind is swapped in, since the code for a new league must not go into an address.
    return push_url(page, request.get_full_path()) if "switch" in request.POST else page


def founding_form(request: HttpRequest, today: date | None = None) -> NewPartyForm:
    form = _form(request, Rules(), {"day": today})
    if create_code():
        form.fields["code"] = CodeField(initial=request.POST.get("code"))
    return form


@league_view(Role.SCORER)
@form_methods
def new_party(request: HttpRequest, visit: Visit) -> HttpResponse:
    if "switch" in request.POST:
        return _open_other_kind(request)
    league = visit.league
    today = league.today
    winners_of = uuid_or_none(request.GET.get("winners"))
    previous = find_party(league, winners_of)
    if winners_of and previous is None:
        raise Http404
    rules = previous.rules if previous else league.rules
    form = _form(request, rules, {"day": today} | _seating(league, previous), named_rules(league))
    if form.is_valid() and (question := ask_about_former_names(request, visit, form.names)):
        return question

    def start() -> HttpResponse:
        mark = None if form.kind is PartyKind.NEW else uuid5(form.cleaned_data["id"], "the form")
        return start_from_form(request, visit, form.draft(today), previous, form=mark)

    if answer := _start(form, start):
        return answer
    known = [player for player in roster(league) if not player.retired]
    context = {
        "visit": visit,
        "league": league,
        "form": form,
        "known": known,
        "chips": [*(player.name for player in recent_players(league, known)), *only_waited(league)],
    }
    return render(request, "new_party/new_party.html", context, status=form.status)


@party_view(Role.SCORER)
@require_POST
def rematch(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    draft = rematch_draft(visit.party, change_partners="change_partners" in request.POST)
    return start_from_form(request, visit, draft, visit.party)


def _founded_already(request: HttpRequest, founding_id: UUID, draft: PartyDraft) -> League | None:
    """By this form, or just now by this phone for these people: a newcomer has gone Back to mend a slip."""
    if league := League.objects.filter(founding_id=founding_id).first():
        return league
    names = [name for side in draft.seats for name in side]
    for visit in [] if "new_league" in request.POST else remembered_visits(request):
        is_new = visit.is_owner and timezone.now() - visit.league.created < _JUST_FOUNDED
        if is_new and is_same_table(list(map(name_key, names)), list(players_by_key(visit.league, names))):
            return visit.league
    return None


def _form(
    request: HttpRequest, rules: Rules, initial: dict[str, Any], named: Sequence[Rules] = ()
) -> NewPartyForm:
    """With `switch`, the request only asks for the form of another kind, and brings what was typed."""
    sent = request.POST if request.method == "POST" else request.GET
    form = NewPartyForm(None if "switch" in sent else posted(request), _kind(request), rules, initial, named)
    if "switch" in sent:
        form.carry_over(sent)
    return form


def _open_other_kind(request: HttpRequest) -> HttpResponse:
    """On a page of its own, since the party page may be the one that asks."""
    typed = {name: value for name, value in resent_fields(request) if name != "id"}
    return redirect(f"{request.path}?{urlencode({'kind': _kind(request).value} | typed)}")


def _start(form: NewPartyForm, start: Callable[[], HttpResponse]) -> HttpResponse | None:
    if form.is_valid():
        try:
            return start()
        except SeatedTwice as refusal:
            form.blame_seated_twice(refusal)
        except Refusal as refusal:
            form.refuse(refusal, "code" if isinstance(refusal, WrongCode) else None)
    return None


def _kind(request: HttpRequest) -> PartyKind:
    return next((kind for kind in PartyKind if kind == request.GET.get("kind")), PartyKind.NEW)


def _seating(league: League, previous: Party | None) -> dict[str, Any]:
    """Winners keep their chairs. Otherwise the league sits as it last did, in pairs or alone."""
    latest = previous or league.parties.order_by("-started", "-id").first()
    # Two who played alone at one table say nothing of how four will sit at the next.
    is_usual = previous or (latest and latest.side_count >= min(league.players.count(), 4))
    seating = {"mode": "alone" if latest and not latest.pairs and is_usual else "pairs"}
    if previous:
        staying = [name for side in load_sheet(previous).sides if not side.goat for name in side.names]
        seating |= {f"name{chair}": name for chair, name in enumerate(staying, 1)}
    return seating
