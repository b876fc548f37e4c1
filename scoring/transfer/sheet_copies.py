"""A workbook's sheets add up like files imported one after another: a copy of a sheet adds nothing."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scoring.services.party_draft import PartyDraft
from scoring.transfer.drafts import RowSource
from scoring.transfer.matching import outline_of, side_key

Read = tuple[PartyDraft, RowSource]


class ReadSheet(NamedTuple):
    parties: list[Read]
    is_plain: bool


def without_copies(sheets: list[ReadSheet]) -> Iterator[Read]:
    """A sheet in another layout may also list the same parties with their sides turned, or only the goats."""
    if len(sheets) == 1:
        yield from sheets[0].parties
        return
    in_plain = Counter(_outline(each) for sheet in sheets if sheet.is_plain for each in sheet.parties)
    with_records = Counter(key for sheet in sheets for key in _goats_by_records(sheet.parties))
    earlier: Counter[object] = Counter()
    for sheet in sheets:
        parties = sheet.parties
        if not sheet.is_plain:
            parties = _not_told_better(parties, in_plain, with_records)
        here: Counter[object] = Counter()
        for party, source in parties:
            key = party.seats, source.dated, party.result, party.goat
            here[key] += 1
            if here[key] > earlier[key]:
                earlier[key] += 1
                yield party, source


def _not_told_better(
    parties: list[Read], in_plain: Counter[object], with_records: Counter[object]
) -> list[Read]:
    own, seen, fresh = Counter(_goats_by_records(parties)), Counter[object](), []
    for each in parties:
        key = _outline(each) if each[0].result else _goats(each)
        seen[key] += 1
        if seen[key] > (in_plain[key] if each[0].result else with_records[key] - own[key]):
            fresh.append(each)
    return fresh


def _goats_by_records(parties: list[Read]) -> Iterator[object]:
    return (_goats(each) for each in parties if each[0].result)


def _outline(read: Read) -> object:
    party, source = read
    return source.dated.toordinal(), party.result and outline_of(party.seats, party.result)


def _goats(read: Read) -> object:
    party, source = read
    goats = party.tally().goats
    return source.dated.toordinal(), frozenset(
        (side_key(names), side in goats) for side, names in enumerate(party.seats)
    )
