"""The questions that starting a party can raise. Each page sends the form again, with the answer."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from scoring.models import Party
from scoring.queries.sheet import Sheet
from scoring.rules.settings import Rules
from scoring.services.next_party import can_replace
from scoring.services.party_draft import PartyDraft, Seats
from scoring.services.start_questions import Answers
from scoring.views.access import Visit
from scoring.views.corrector import decided_corrector
from scoring.views.error_pages import resent_fields
from scoring.views.http import uuid_or_none
from scoring.views.party.facts import describe_when
from scoring.wording.settings import SETTING_WORDS, describe_setting


class Seating(NamedTuple):
    seats: Seats
    own_rules: list[str]  # The settings in which it differs from the other party.


def answers_in(request: HttpRequest, visit: Visit) -> Answers:
    return Answers(
        decided_corrector(request, visit),
        replaces=uuid_or_none(request.POST.get("replaces")),
        separate="separate" in request.POST,
        another="another" in request.POST,
    )


def ask_which_is_next(request: HttpRequest, visit: Visit, mine: PartyDraft, theirs: Sheet) -> HttpResponse:
    my_rules = mine.rules.dealt_for(mine.table.players)
    their_rules = theirs.rules.dealt_for(theirs.party.table.players)
    context = {
        "party": theirs.party,
        "has_rounds": bool(theirs.rounds),
        "theirs": Seating(theirs.seats, list(_own_rules(their_rules, my_rules))),
        "mine": Seating(mine.seats, list(_own_rules(my_rules, their_rules))),
        "can_replace": can_replace(theirs, decided_corrector(request, visit)),
    }
    return _ask(request, visit, "new_party/other_next.html", context)


def ask_if_the_same(request: HttpRequest, visit: Visit, mine: PartyDraft, equal: Party) -> HttpResponse:
    by_goat = mine.goat is not None or equal.goat is not None
    context = {"party": equal, "when": describe_when(equal), "by_goat": by_goat}
    return _ask(request, visit, "new_party/entered_already.html", context)


def _ask(request: HttpRequest, visit: Visit, template: str, context: dict[str, Any]) -> HttpResponse:
    typed = [(name, value) for name, value in resent_fields(request) if name != "replaces"]
    return render(request, template, {"visit": visit, "league": visit.league, "resend": typed} | context)


def _own_rules(rules: Rules, others: Rules) -> Iterator[str]:
    for key, words in SETTING_WORDS.items():
        if getattr(rules, key) != getattr(others, key):
            yield f"{words.label}: {describe_setting(key, getattr(rules, key))}"
