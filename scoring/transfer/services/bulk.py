"""Storing many parties, a few at a time so that tables can save rounds in between."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

from scoring import models
from scoring.core.names import name_key
from scoring.core.services.transactions import check_not_replaced, pause_for_writers, writing_unseen
from scoring.models.party import Status
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import unsaved_party
from scoring.party.services.replay_cache import side_cache, status_of
from scoring.party.services.rounds import hand_rows

Transaction = Callable[[], AbstractContextManager[None]]

_ROWS_AT_ONCE = 100
_PAIRS_AT_ONCE = 200


class PreparedRows:
    """Rows that are turned into the database's values beforehand, outside the transaction."""

    def __init__(self, table: type[Model], rows: Iterable[Model], parent: str) -> None:
        """`parent` names the foreign key whose values are given only to `insert`."""
        self._database = database = connections[DEFAULT_DB_ALIAS]
        fields = [each for each in table._meta.fields if not each.primary_key and each.name != parent]
        columns = [f"{parent}_id", *(str(field.column) for field in fields)]
        self._statement = "INSERT INTO {} ({}) VALUES ({})".format(
            table._meta.db_table,
            ", ".join(map(database.ops.quote_name, columns)),
            ", ".join(["%s"] * len(columns)),
        )
        self._values: list[list[Any]] = [
            [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
            for row in rows
        ]

    def insert(self, parents: Sequence[int]) -> None:
        """Takes a parent's key for each row."""
        with self._database.cursor() as cursor:
            cursor.executemany(
                self._statement, [(key, *values) for key, values in zip(parents, self._values, strict=True)]
            )


def store_parties(
    league: models.League,
    drafts: list[PartyDraft],
    players: dict[str, int],
    progress: Callable[[int], None] = lambda stored: None,
    transaction: Transaction | None = None,
    **marks: object,
) -> None:
    """`players` gives an id for every name's key, and `marks` are set on each party. Nobody is told."""
    transaction = transaction or partial(writing_unseen, league)
    ids = {
        name: players[name_key(name)]
        for name in {name for each in drafts for side in each.seats for name in side}
    }
    seated = ([ids[name] for name in side] for each in drafts for side in each.seats)
    pairs = _store_pairs(league, seated, transaction)
    stored = 0
    for chunk in _chunks(drafts):
        _store_chunk(
            league, chunk, [_rows_of(league, each, ids, pairs, marks) for each in chunk], transaction
        )
        stored += len(chunk)
        progress(stored)
        pause_for_writers()


def store_links(links: Iterable[tuple[int, int]]) -> None:
    """Each link is a party's key and that of the party which it follows. Call it inside a transaction."""
    # Plain SQL, since nearly every party of a large file follows another.
    with connection.cursor() as cursor:
        cursor.executemany(
            "UPDATE scoring_party SET follows_id = %s WHERE id = %s",
            [(previous, party) for party, previous in links],
        )


def _chunks(drafts: list[PartyDraft]) -> Iterator[list[PartyDraft]]:
    chunk, rows = [], 0
    for draft in drafts:
        chunk.append(draft)
        rows += 3 + len(draft.rounds)
        if rows >= _ROWS_AT_ONCE:
            yield chunk
            chunk, rows = [], 0
    if chunk:
        yield chunk


def _store_pairs(
    league: models.League, sides: Iterable[list[int]], transaction: Transaction
) -> dict[tuple[int, ...], int]:
    wanted = iter(sorted({(min(side), max(side)) for side in sides if len(side) == 2}))
    while chunk := list(islice(wanted, _PAIRS_AT_ONCE)):
        pairs = [models.Pair(league=league, first_id=first, second_id=second) for first, second in chunk]
        with transaction():
            models.Pair.objects.bulk_create(pairs, ignore_conflicts=True)
        pause_for_writers()
    stored = list(league.pairs.values_list("pk", "first", "second"))
    check_not_replaced(league)
    return {(first, second): pk for pk, first, second in stored}


def _rows_of(
    league: models.League,
    draft: PartyDraft,
    ids: dict[str, int],
    pairs: dict[tuple[int, ...], int],
    marks: dict[str, object],
) -> tuple[models.Party, list[models.Side]]:
    party, sides = unsaved_party(league, draft)
    tally = draft.tally()
    party.status, party.rounds_counted = status_of(tally, abandoned=draft.abandoned), len(tally.steps)
    party.may_be_dry = tally.may_be_dry
    party.ended = None if party.status == Status.PLAYING else party.started
    vars(party).update(marks)
    for side, names in zip(sides, draft.seats, strict=True):
        seated = [ids[name] for name in names]
        side.first_id = next(iter(seated), None)
        if len(seated) == 2:
            side.second_id, side.pair_id = seated[1], pairs[tuple(sorted(seated))]
        vars(side).update(side_cache(tally, side.position, pairs=party.pairs))
    return party, sides


def _store_chunk(
    league: models.League,
    drafts: list[PartyDraft],
    rows: list[tuple[models.Party, list[models.Side]]],
    transaction: Transaction,
) -> None:
    """All that needs no key is worked out first, to keep the transaction short."""
    played = [
        (party, position, each)
        for (party, _sides), draft in zip(rows, drafts, strict=True)
        for position, each in enumerate(draft.rounds)
    ]
    parties = PreparedRows(models.Party, (party for party, _sides in rows), "league")
    sides = PreparedRows(models.Side, (side for _party, sides in rows for side in sides), "party")
    rounds = PreparedRows(
        models.Round,
        (
            models.Round(
                position=position,
                out=each.out,
                seat=each.seat,
                last=str(each.last or ""),
                entered=party.started,
            )
            for party, position, each in played
        ),
        "party",
    )
    hands = [
        (party.uid, position, hand[1:]) for party, position, each in played for hand in hand_rows(0, each)
    ]
    stored = models.Party.with_staged.filter(league=league, uid__in=[party.uid for party, _sides in rows])

    with transaction(), connection.cursor() as cursor:
        parties.insert([league.pk] * len(rows))
        keys = dict(stored.values_list("uid", "pk"))
        sides.insert([keys[party.uid] for party, its_sides in rows for _side in its_sides])
        rounds.insert([keys[party.uid] for party, _position, _round in played])
        cursor.executemany(
            "INSERT INTO scoring_hand (round_id, side, position, pips, tiles)"
            " VALUES ((SELECT id FROM scoring_round WHERE party_id = %s AND position = %s), %s, %s, %s, %s)",
            [(keys[uid], position, *hand) for uid, position, hand in hands],
        )
