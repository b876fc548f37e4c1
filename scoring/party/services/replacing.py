"""Putting another version of a party in its place, as one correction."""

from collections.abc import Container, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.queries.lookup import find_party
from scoring.core.services.transactions import writing
from scoring.models import Change, League
from scoring.models.change import Facts, RoundFacts
from scoring.party.queries.facts import fingerprint, round_facts, started_fact
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.corrections import Corrector, correct_party
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.rounds import put_in_order, store_round
from scoring.party.services.seating import chairs_for
from scoring.rules.rounds import Round
from scoring.rules.step import Score

# A round's index in each of two lists, or None in the one that lacks it.
Pairing = tuple[int | None, int | None]


def replace_party(
    league: League, uid: UUID, draft: PartyDraft, seen: Container[str], by: Corrector
) -> Change | None:
    """Returns None if the party is so already. Otherwise it is Stale, unless its fingerprint was `seen`."""
    with writing(league):
        party = find_party(league, uid)
        if party is None:
            raise Refusal(_("This party is gone: its import has been undone."))
        if draft.table != party.table:
            raise Refusal(
                _("The two have different numbers of players or sides, so one cannot replace the other.")
            )
        sheet = load_sheet(party)
        facts = plain_facts(draft)
        facts["seats"] = chairs_for(league, draft.seats, draft.table)
        facts["rounds"] = _make_room_for(draft.rounds, sheet)
        facts["deleted"] = False
        if draft.rules.dealt_for(draft.table.players) != sheet.rules.dealt_for(draft.table.players):
            facts["rules"] = draft.rules.to_json()
        revision_seen = party.revision if fingerprint(sheet) in seen else ""
        return correct_party(party, facts, replace(by, revision=revision_seen))


def plain_facts(draft: PartyDraft) -> Facts:
    """All but its seats, rules and rounds."""
    return {
        "started": started_fact(draft.started),
        "start": (draft.start or Score.blank(draft.table.sides)).to_json(),
        "result": list(draft.result) if draft.result else None,
        "goat": draft.goat,
        "abandoned": draft.abandoned,
        "finished": draft.finished,
        "note": draft.note,
    }


def pair_rounds(old: Sequence[Round], new: Sequence[Round]) -> list[Pairing]:
    """Says which round became which, so that one inserted round does not make all later ones differ."""
    by_likeness: list[Pairing] = []
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for _edit, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        by_likeness += zip_longest(range(old_from, old_to), range(new_from, new_to))
    # Among many equal rounds, the matcher may take one corrected round for an insertion and a deletion.
    by_number: list[Pairing] = list(zip_longest(range(len(old)), range(len(new))))

    def count_unequal(pairs: list[Pairing]) -> int:
        return sum(was is None or now is None or old[was] != new[now] for was, now in pairs)

    return min(by_number, by_likeness, key=count_unequal)


def _make_room_for(wanted: Sequence[Round], sheet: Sheet) -> dict[str, RoundFacts | None]:
    """The correction that gives the sheet these rounds. Each new one gets a hidden row in its place.

    The others keep their ids, which is what phones' unsent rounds follow.
    """
    correction: dict[str, RoundFacts | None] = {str(each.uid): None for each in sheet.rounds}
    rows, order = list(sheet.entered), []
    for was, now in pair_rounds([each.played for each in sheet.rounds], wanted):
        if now is None:
            continue
        if was is None:
            position = rows[-1].position + 1 if rows else 0
            rows.append(store_round(sheet.party, uuid4(), position, wanted[now], hidden=True))
        row = rows[-1] if was is None else sheet.rounds[was]
        correction[str(row.uid)] = round_facts(wanted[now])
        order.append(row.uid)
    if len(rows) > len(sheet.entered):
        put_in_order(sheet.party, rows, order)
    return correction
