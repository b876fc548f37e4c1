"""Which parties make one evening. The twin is static/js/evening/played.js."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from scoring.evening.played import Link

GAP_MS = 6 * 3600 * 1000  # So long between two starts, and the second begins another evening.

Party = TypeVar("Party", bound=Link)


def evenings_of(parties: Sequence[Party]) -> list[list[Party]]:
    """Each run of parties is an evening, and those in no run make one for each day. The oldest come first."""
    evenings = []
    lone_by_day: dict[str, list[Party]] = defaultdict(list)
    for run in _runs_of(parties):
        if len(run) > 1:
            evenings.append(run)
        else:
            lone_by_day[run[0]["day"]] += run
    # The sort is stable, so of two parties with the same start the sequel stays second.
    in_order = [sorted(each, key=lambda party: party["began"]) for each in (*evenings, *lone_by_day.values())]
    return sorted(in_order, key=lambda evening: evening[0]["began"])


def is_run(evening: Sequence[Link]) -> bool:
    """Whether its parties follow one another, rather than only share a day."""
    by_id = {party["id"]: party for party in evening}
    return any(_predecessor(party, by_id) for party in evening)


def live_predecessor(follows: str | None, deleted: Mapping[str, str | None]) -> str | None:
    """Steps back over the deleted parties, each of which is given with the one that it follows."""
    passed = set()
    while follows and follows in deleted and follows not in passed:
        passed.add(follows)
        follows = deleted[follows]
    return None if follows in passed else follows


def _runs_of(parties: Sequence[Party]) -> list[list[Party]]:
    by_id = {party["id"]: party for party in parties}
    firsts = []
    sequels: dict[str, list[Party]] = defaultdict(list)
    for party in parties:
        if previous := _predecessor(party, by_id):
            sequels[previous["id"]].append(party)
        else:
            firsts.append(party)

    runs = []
    # Parties that follow one another in a loop have no first, so the rest are tried too.
    for first in (*firsts, *parties):
        if by_id.pop(first["id"], None):
            run = [first]
            for party in run:
                run += [sequel for sequel in sequels[party["id"]] if by_id.pop(sequel["id"], None)]
            runs.append(run)
    return runs


def _predecessor(party: Link, by_id: Mapping[str, Link]) -> Link | None:
    previous = by_id.get(party["follows"] or "")
    # A changed date may put a sequel before its predecessor.
    return previous if previous and abs(party["began"] - previous["began"]) < GAP_MS else None
