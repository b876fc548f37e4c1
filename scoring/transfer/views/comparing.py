"""The league's and the file's versions of a party, side by side in an import's preview."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.names import Seats
from scoring.models import League
from scoring.models.party import Status
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.replacing import pair_rounds, plain_facts
from scoring.party.services.replay_cache import status_of
from scoring.party.wording.changes import FACT_LABELS, ChangeLine, changed_settings, describe_fact
from scoring.party.wording.rounds import entry_text, labelled, record_text, round_label, side_label
from scoring.rules.replay import Tally
from scoring.transfer.forms.upload import VERSION, VersionChoices
from scoring.transfer.planning.versions import Versions

MOST_SHOWN = 30
_ROUNDS_UNFOLDED = 3


class SideTotal(NamedTuple):
    names: tuple[str, ...]
    record: str
    is_goat: bool


class PartySummary(NamedTuple):
    sides: list[SideTotal]
    rounds: int
    state: str


@dataclass(frozen=True)
class PartyCard:
    """One party. In its lines, `before` is the league's and `after` is the file's."""

    field: str
    when: str
    explanation: str
    summaries: tuple[PartySummary, PartySummary]
    lines: list[ChangeLine]
    folded_rounds: list[ChangeLine]
    can_be_taken: bool
    takes_file: bool


@dataclass(frozen=True)
class Comparison:
    cards: list[PartyCard]
    others: int  # How many more differ than are shown.
    takes_others: bool
    seen: str

    @property
    def count(self) -> int:
        return len(self.cards) + self.others


def comparison(league: League, differing: list[Versions], choices: VersionChoices) -> Comparison | None:
    if not differing:
        return None
    # Old differences come up again with every copy, and must not crowd out the new ones.
    last_first = differing[::-1]
    ordered = sorted(last_first, key=lambda each: (not _has_changed(each, choices), not each.file_goes_on))
    shown, others = ordered[:MOST_SHOWN], ordered[MOST_SHOWN:]
    return Comparison(
        [_card(league, each, takes_file=choices.marks_file(each)) for each in shown],
        len(others),
        choices.takes_others and not any(_has_changed(each, choices) for each in others),
        " ".join(each.fingerprint for each in differing),
    )


def side_totals(seats: Seats, tally: Tally) -> list[SideTotal]:
    return [
        SideTotal(names, record_text(tally.shown, side), side in tally.goats)
        for side, names in enumerate(labelled(seats))
    ]


def _has_changed(versions: Versions, choices: VersionChoices) -> bool:
    return versions.fingerprint not in choices.seen


def _card(league: League, versions: Versions, *, takes_file: bool) -> PartyCard:
    ours, theirs = versions.in_league, versions.in_file
    rounds = list(_round_lines(ours, theirs))
    is_folded = len(rounds) > _ROUNDS_UNFOLDED
    return PartyCard(
        field=f"{VERSION}{versions.uid}",
        when=_when(league, ours.started),
        explanation=_explain(versions),
        summaries=(_summary(ours, is_deleted=versions.is_deleted), _summary(theirs, is_deleted=False)),
        lines=[*_fact_lines(league, versions), *([] if is_folded else rounds)],
        folded_rounds=rounds if is_folded else [],
        can_be_taken=versions.can_be_taken,
        takes_file=takes_file,
    )


def _explain(versions: Versions) -> str:
    if not versions.can_be_taken:
        return _("The two have different numbers of players or sides, so one cannot replace the other.")
    if versions.is_deleted:
        return _("It is deleted in the league. Taking the file’s brings it back.")
    if versions.file_goes_on:
        return _("The file has the same rounds, and more after them.")
    if versions.league_goes_on:
        return _("The league has the same rounds, and more after them.")
    return _("What differs: %s.") % ", ".join(FACT_LABELS[key].lower() for key in versions.unlike)


def _summary(party: PartyDraft, *, is_deleted: bool) -> PartySummary:
    tally = party.tally()
    if is_deleted:
        state = _("Deleted")
    elif status_of(tally, abandoned=party.abandoned) == Status.ABANDONED:
        state = _("Abandoned")
    else:
        state = _("Finished") if tally.over else _("In play")
    return PartySummary(side_totals(party.seats, tally), len(party.rounds), state)


def _fact_lines(league: League, versions: Versions) -> Iterator[ChangeLine]:
    """The seats and whether it is abandoned are in the summaries."""
    both = versions.in_league, versions.in_file
    if "started" in versions.unlike:
        times = [_when(league, each.started) for each in both]
        if times[0] == times[1]:
            times = [_when(league, each.started, "%H:%M:%S") for each in both]
        yield ChangeLine(str(FACT_LABELS["started"]), *times)
    if "rules" in versions.unlike:
        yield from changed_settings(*(each.rules.dealt_for(each.table.players) for each in both))
    for key in ("start", "result", "goat", "finished", "note"):
        if key in versions.unlike:
            texts = (describe_fact(key, plain_facts(each), labelled(each.seats), each.rules) for each in both)
            yield ChangeLine(str(FACT_LABELS[key]), *texts)


def _round_lines(ours: PartyDraft, theirs: PartyDraft) -> Iterator[ChangeLine]:
    for was, now in pair_rounds(ours.rounds, theirs.rounds):
        if was is None or now is None or ours.rounds[was] != theirs.rounds[now]:
            numbers = dict.fromkeys(index + 1 for index in (was, now) if index is not None)
            subject = " / ".join(_("Round %d") % number for number in numbers)
            yield ChangeLine(subject, _round(ours, was), _round(theirs, now))


def _round(party: PartyDraft, index: int | None) -> str:
    """A line for the ending and for each hand, since the column is narrow."""
    if index is None:
        return _("not on the sheet")
    played, seats = party.rounds[index], labelled(party.seats)
    hands = [
        f"{side_label(names)}: {entry_text(entry)}"
        for names, entry in zip(seats, played.hands, strict=True)
        if entry
    ]
    return "\xa0·\n".join([round_label(played, seats), *hands])


def _when(league: League, started: date | datetime, clock: str = "%H:%M") -> str:
    if isinstance(started, datetime):
        return started.astimezone(league.zone).strftime(f"%d.%m.%Y, {clock}")
    return f"{started:%d.%m.%Y}"
