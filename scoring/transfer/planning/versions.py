"""A party that the league and a file both have, and that differs between them."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from uuid import UUID

from scoring.party.queries.facts import fingerprint
from scoring.party.queries.sheet import Sheet
from scoring.party.services.drafts import PartyDraft, draft_of

_FACTS = ("seats", "started", "rules", "rounds", "start", "result", "goat", "abandoned", "finished", "note")


@dataclass(frozen=True)
class Versions:
    uid: UUID  # The league's. The file may have another.
    in_league: PartyDraft
    in_file: PartyDraft
    unlike: list[str]  # The facts that differ.
    is_deleted: bool
    fingerprint: str
    # The file has all that the league has, and the rounds played since. So taking it loses nothing.
    file_goes_on: bool

    @property
    def can_be_taken(self) -> bool:
        return self.in_league.table == self.in_file.table

    @property
    def league_goes_on(self) -> bool:
        return self.unlike == ["rounds"] and _goes_on(self.in_file, self.in_league)


def versions_of(sheet: Sheet, in_file: PartyDraft) -> Versions | None:
    """None if the two are the same."""
    in_league, party = draft_of(sheet), sheet.party
    if sheet.is_nameless:  # A file says who went out by their name.
        in_league = replace(in_league, rounds=tuple(replace(each, seat=None) for each in in_league.rounds))
    one, other = _comparable(in_league), _comparable(in_file)
    unlike = [key for key in _FACTS if getattr(one, key) != getattr(other, key)]
    if one.table != other.table and "seats" not in unlike:  # With no names, pairs look like lone players.
        unlike.insert(0, "seats")
    if not unlike and not party.deleted:
        return None
    # A round that was taken back here looks just like one that was played after the copy was made.
    took_back = any(each.hidden and not each.twin_of for each in sheet.entered)
    goes_on = unlike == ["rounds"] and not party.deleted and not took_back and _goes_on(in_league, in_file)
    return Versions(party.uid, in_league, in_file, unlike, party.deleted, fingerprint(sheet), goes_on)


def _comparable(party: PartyDraft) -> PartyDraft:
    started = party.started.astimezone(UTC) if isinstance(party.started, datetime) else party.started
    return replace(party, rules=party.rules.dealt_for(party.table.players), started=started)


def _goes_on(earlier: PartyDraft, later: PartyDraft) -> bool:
    return not earlier.tally().over and later.rounds[: len(earlier.rounds)] == earlier.rounds
