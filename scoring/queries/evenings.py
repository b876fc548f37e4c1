"""Finding the evenings of parties, among a bounded number of their neighbours in time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from django.db.models import Q

from scoring.evening.grouping import GAP_MS, evenings_of, is_run, live_predecessor
from scoring.evening.played import Link, Played, in_milliseconds
from scoring.models import League, Party, Side
from scoring.models.party import Status
from scoring.rules.ranking import rank, rank_by_goat

MOST_IN_EVENING = 200
MOST_NEIGHBOURS = 500  # On either side of a party.
REACH = timedelta(days=2)


@dataclass(frozen=True, eq=False)
class Evening:
    links: list[Link]  # In the order played. Their ids are the parties' keys in the database.
    # False if it is too long, or lies among too many other parties, to be read to its ends.
    is_whole: bool


class _Row(NamedTuple):
    pk: int
    started: datetime
    day: date
    deleted: bool
    follows: int | None
    # So that a deleted party is stepped over even if its date was moved out of reach.
    follows__deleted: bool | None
    follows__follows: int | None

    def link(self, deleted: dict[str, str | None]) -> Link:
        follows = live_predecessor(_id_of(self.follows), deleted)
        return Link(
            id=str(self.pk), follows=follows, began=in_milliseconds(self.started), day=self.day.isoformat()
        )


def evening_of(party: Party) -> Evening | None:
    """A deleted party gives the evening that it was taken out of, if any of that is left."""
    near = _Neighbourhood(party.league, [party])
    member = near.stand_in_for(party) if party.deleted else str(party.pk)
    links = near.evening_by_id.get(member or "")
    return near.evening(links, [party]) if links else None


def evenings_by_party(league: League, parties: Sequence[Party]) -> dict[int, Evening]:
    """For parties that come newest first. It takes two queries, or two for each party in a crowd."""
    found: dict[int, Evening] = {}
    waiting = list(parties)
    while waiting:
        near = _Neighbourhood(league, waiting)
        members: dict[str, list[Party]] = defaultdict(list)
        for party in waiting:
            if links := near.evening_by_id.get(str(party.pk)):
                members[links[0]["id"]].append(party)
        for first, its_parties in members.items():
            evening = near.evening(near.evening_by_id[first], its_parties)
            # An evening at the far edge of what was read gets a reading of its own.
            if evening.is_whole or near.is_central(its_parties[0]):
                found |= {party.pk: evening for party in its_parties}
        waiting = [party for party in waiting[1:] if party.pk not in found]
    return found


def latest_evening(league: League) -> Evening | None:
    """That of the finished party which began last."""
    finished = league.parties.filter(status=Status.FINISHED, deleted=False)
    party = finished.order_by("-started", "-id").only("started", "deleted", "league").first()
    return evening_of(party) if party else None


def played_in(evenings: Iterable[Evening]) -> dict[Evening, list[Played]]:
    """Their parties, from the cached records, in one query. One that has just been erased is left out."""
    evenings = list(evenings)
    keys = [int(link["id"]) for evening in evenings for link in evening.links]
    rows = Side.objects.filter(party__in=keys).order_by("party", "position")
    columns = (
        "party__uid",
        "party__status",
        "party__goat",
        "first__name",
        "second__name",
        "record",
        "comeback",
    )
    sides: dict[str, list[Sequence[Any]]] = defaultdict(list)
    for pk, *side in rows.values_list("party", *columns):
        sides[str(pk)].append(side)
    return {evening: _played_of(evening, sides) for evening in evenings}


class _Neighbourhood:
    """The parties within reach of these, as far as the count allows on either side of the first."""

    def __init__(self, league: League, parties: Sequence[Party]) -> None:
        pivot = parties[0]
        rows = league.parties.values_list(*_Row._fields)
        is_before = Q(started__lt=pivot.started) | Q(pk__lt=pivot.pk)
        is_after = Q(started__gt=pivot.started) | Q(pk__gte=pivot.pk)
        before = rows.filter(is_before, _within_reach_before(parties)).order_by("-started", "-id")
        after = rows.filter(is_after, started__range=(pivot.started, pivot.started + REACH))
        self.earlier = list(map(_Row._make, before[:MOST_NEIGHBOURS]))
        self.later = list(map(_Row._make, after.order_by("started", "id")[:MOST_NEIGHBOURS]))

        self.rows = [*reversed(self.earlier), *self.later]
        self.deleted = {str(row.pk): _id_of(row.follows) for row in self.rows if row.deleted}
        self.deleted |= {
            str(row.follows): _id_of(row.follows__follows) for row in self.rows if row.follows__deleted
        }
        links = [row.link(self.deleted) for row in self.rows if not row.deleted]
        self.evening_by_id = {link["id"]: evening for evening in evenings_of(links) for link in evening}

    def evening(self, links: list[Link], asked: Sequence[Party]) -> Evening:
        """`asked` are those of the neighbourhood's parties that belong to it, newest first."""
        if len(links) > MOST_IN_EVENING:
            asked_at = (in_milliseconds(asked[0].started), asked[0].pk)
            place = sum((link["began"], int(link["id"])) < asked_at for link in links)
            first = min(max(place - MOST_IN_EVENING // 2, 0), len(links) - MOST_IN_EVENING)
            return Evening(links[first : first + MOST_IN_EVENING], is_whole=False)

        # The last party that was read, on each side where more may lie beyond it.
        edges = [rows[-1] for rows in (self.earlier, self.later) if len(rows) == MOST_NEIGHBOURS]
        ends = [asked[-1].started - REACH, asked[0].started + REACH, *(row.started for row in edges)]
        earliest, latest = links[0]["began"] - GAP_MS, links[-1]["began"] + GAP_MS
        may_go_on = any(earliest < in_milliseconds(end) < latest for end in ends) or not (
            in_milliseconds(ends[0]) <= earliest and latest <= in_milliseconds(ends[1])
        )
        shares_a_day = any(row.day.isoformat() == links[0]["day"] for row in edges)
        return Evening(links, is_whole=not (may_go_on or (shares_a_day and not is_run(links))))

    def is_central(self, party: Party) -> bool:
        """Whether a reading around this party would show little more than this one does."""
        far_half = self.earlier[MOST_NEIGHBOURS // 2 :]
        return all(row.pk != party.pk for row in far_half)

    def stand_in_for(self, deleted: Party) -> str | None:
        """The party before a deleted one at its table, or else the one after it."""
        previous = live_predecessor(_id_of(deleted.follows_id), self.deleted)
        began = in_milliseconds(deleted.started)
        near = [
            row for row in self.rows if not row.deleted and abs(in_milliseconds(row.started) - began) < GAP_MS
        ]
        others = {pk: follows for pk, follows in self.deleted.items() if pk != str(deleted.pk)}
        before = (row for row in near if str(row.pk) == previous)
        after = (row for row in near if live_predecessor(_id_of(row.follows), others) == str(deleted.pk))
        return next((str(row.pk) for rows in (before, after) for row in rows), None)


def _within_reach_before(parties: Sequence[Party]) -> Q:
    """Spans that touch are joined, so that a page of one week's parties is one range of the index."""
    spans = [[parties[0].started - REACH, parties[0].started]]
    for party in parties[1:]:
        if party.started + REACH < spans[-1][0]:
            spans.append([party.started, party.started + REACH])
        spans[-1][0] = party.started - REACH
    whole = Q(started__range=(spans[-1][0], spans[0][1]))
    return whole & reduce(or_, (Q(started__range=span) for span in spans)) if len(spans) > 1 else whole


def _played_of(evening: Evening, sides: dict[str, list[Sequence[Any]]]) -> list[Played]:
    links = [link for link in evening.links if link["id"] in sides]
    uids = {link["id"]: str(sides[link["id"]][0][0]) for link in links}
    parties = []
    for link in links:
        _uids, states, goats, firsts, seconds, records, comebacks = zip(*sides[link["id"]], strict=True)
        ranking = None
        if states[0] == Status.FINISHED:
            ranking = rank(records) if goats[0] is None else rank_by_goat(goats[0])
        parties.append(
            Played(
                id=uids[link["id"]],
                follows=uids.get(link["follows"] or ""),
                began=link["began"],
                day=link["day"],
                sides=[list(filter(None, names)) for names in zip(firsts, seconds, strict=True)],
                records=list(records) if goats[0] is None else [],
                state=states[0],
                goats=list(ranking.goats) if ranking else [],
                winners=list(ranking.winners) if ranking else [],
                dry=list(ranking.dry) if ranking else [],
                comebacks=list(comebacks),
            )
        )
    return parties


def _id_of(pk: int | None) -> str | None:
    return None if pk is None else str(pk)
