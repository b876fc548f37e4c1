"""What a start can do to a party that the scorer says is the same one, or is to give way."""

from scoring.models import Party
from scoring.models.change import Facts
from scoring.party.queries.facts import difference, started_fact
from scoring.party.queries.same_party import has_sides
from scoring.party.queries.sheet import Sheet
from scoring.party.services.corrections import Corrector
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.seating import known_players
from scoring.rules.step import Score


def can_replace(sheet: Sheet, by: Corrector) -> bool:
    return sheet.is_blank and by.may_correct(sheet.party)


def can_reseat(party: Party, draft: PartyDraft, by: Corrector) -> bool:
    """Whether it has other names in the same chairs."""
    return (
        by.may_correct(party)
        and party.table == draft.table
        and any(draft.seats)
        and not has_sides(party, draft.seats)
    )


def corrections_for(sheet: Sheet, draft: PartyDraft, by: Corrector) -> Facts:
    """What was typed and this party lacks, if it has the same sides. Rounds keep the rules that they had."""
    party = sheet.party
    if party.deleted or not (by.may_correct(party) and has_sides(party, draft.seats)):
        return {}
    typed = [set(side) for side in known_players(party.league, draft.seats)]
    order = [typed.index(set(side.player_ids)) for side in sheet.sides]
    facts: Facts = {"note": draft.note} if draft.note else {}
    if draft.start and sheet.tally.shown:
        written = tuple(draft.start.written[side] for side in order)
        remembered = tuple(draft.start.remembered[side] for side in order)
        facts["start"] = Score(written, remembered, draft.start.carried).to_json()
    if not sheet.rounds:
        if not draft.has_rules(sheet.rules):
            facts["rules"] = draft.rules.to_json()
        if draft.result:
            facts["result"] = [draft.result[side] for side in order]
        if draft.goat is not None and order.index(draft.goat) not in sheet.tally.goats:
            facts["goat"] = order.index(draft.goat)
        if draft.has_outcome and draft.day_in(party.league.zone) != party.day:
            facts["started"] = started_fact(draft.started)
    return difference(sheet, facts)[1]
