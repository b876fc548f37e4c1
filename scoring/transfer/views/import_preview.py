"""An import's preview: what it would add and change, what looks unlikely, and what the owner may choose."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from scoring.core.names import name_key
from scoring.core.queries.players import roster
from scoring.core.views.access import Role, remembered_visits
from scoring.core.views.http import UNPROCESSABLE
from scoring.models import Import, League
from scoring.party.services.drafts import PartyDraft
from scoring.transfer.forms import answers
from scoring.transfer.forms.upload import Upload, VersionChoices
from scoring.transfer.importing import Reading
from scoring.transfer.views.comparing import SideTotal, comparison, side_totals
from scoring.transfer.views.import_page import import_page

PARTIES_PREVIEWED = 5
_PARTIES_SOUGHT = 100
_SEASONS_SHOWN = 30


class ShownParty(NamedTuple):
    day: date
    time: str
    sides: list[SideTotal]
    note: str


def preview(
    request: HttpRequest,
    reading: Reading,
    upload: Upload,
    same_as: dict[str, str],
    faults: Sequence[str] = (),
    not_taken: Sequence[str] = (),
) -> HttpResponse:
    league, plan = reading.league, reading.plan(same_as)
    typed = answers.same_as(request.POST)
    parties = plan.additions.parties
    days = [party.day_in(league.zone) for party in parties]
    context = {
        "upload": upload,
        "plan": plan,
        "days": sorted({min(days), max(days)}) if days else [],
        "parties": [_shown(party, league) for party in parties[:PARTIES_PREVIEWED]],
        "new_seasons": [season.name for season in plan.additions.seasons[:_SEASONS_SHOWN]],
        "newcomers": [(name, typed.get(name_key(name), "")) for name in plan.newcomers],
        "known": [*(player.name for player in (roster(league) if league.pk else [])), *plan.newcomers],
        "is_workbook": reading.file.is_workbook,
        "answer_count": len(reading.questions.answered),
        "recalls_answers": any(each.is_recalled for each in reading.questions.answered),
        "faults": faults,
        "not_taken": not_taken,
        "last_import": _last_import(league),
        "leagues_with_its_parties": [] if league.pk else _own_leagues_with(request, parties),
        "comparison": comparison(league, plan.differing, VersionChoices.of(request.POST)),
    }
    status = UNPROCESSABLE if faults or not_taken else 200
    return import_page(request, league, "preview", context, status, {offer.key for offer in plan.to_part})


def _shown(party: PartyDraft, league: League) -> ShownParty:
    started = party.started
    return ShownParty(
        day=party.day_in(league.zone),
        time=f"{started.astimezone(league.zone):%H:%M}" if isinstance(started, datetime) else "",
        sides=side_totals(party.seats, party.tally()),
        note=party.note,
    )


def _last_import(league: League) -> int:
    done = Import.objects.filter(league=league.pk, state=Import.State.DONE)
    return max(done.values_list("pk", flat=True), default=0)


def _own_leagues_with(request: HttpRequest, parties: Sequence[PartyDraft]) -> list[League]:
    """A later copy begins with the parties of an earlier one."""
    ids = [party.uid for party in parties[:_PARTIES_SOUGHT] if party.uid]
    owned = (visit.league for visit in remembered_visits(request) if visit.role is Role.OWNER)
    return [league for league in owned if league.parties.filter(uid__in=ids).exists()]
