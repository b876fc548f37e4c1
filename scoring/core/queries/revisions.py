"""What an open page's question needs: whether its league or party has changed, and who may see it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

# Plain SQL, since these run all the time and the ORM costs more than the read.
_COLUMNS = "l.score_key, l.owner_key, l.closed, l.page_epoch"
_LEAGUE = f"SELECT {_COLUMNS}, l.revision FROM scoring_league l WHERE l.slug = %s AND NOT l.hidden"
_PARTY = (
    f"SELECT {_COLUMNS}, p.revision FROM scoring_league l JOIN scoring_party p ON p.league_id = l.id"
    " WHERE l.slug = %s AND NOT l.hidden AND p.uid = %s"
)
_LEAGUES = f"SELECT l.slug, l.id, {_COLUMNS}, l.revision FROM scoring_league l WHERE NOT l.hidden AND l.slug"
_PARTIES = "SELECT uid, revision FROM scoring_party WHERE league_id = %s AND uid"
_AT_ONCE = 500


class Subject(NamedTuple):
    """What a page shows: a league, or one of its parties."""

    slug: str
    uid: str | None


class Revisions(NamedTuple):
    score_key: str
    owner_key: str
    closed: bool
    page_epoch: str
    revision: str


class RevisionsRead(NamedTuple):
    state: Revisions
    of_league: Revisions  # Every write to a party changes this too.


def read_state(subject: Subject) -> Revisions | None:
    """One indexed read."""
    slug, uid = subject
    with connection.cursor() as cursor:
        cursor.execute(*((_PARTY, [slug, uid.replace("-", "")]) if uid else (_LEAGUE, [slug])))
        row = cursor.fetchone()
    return Revisions(*row) if row else None


def read_again(known: dict[Subject, RevisionsRead | None]) -> dict[Subject, RevisionsRead]:
    """Reads many at once, and parties only in the leagues that have changed. What is gone is left out."""
    slugs = list({subject.slug for subject in known})
    leagues = {slug: (pk, Revisions(*state)) for slug, pk, *state in _rows(_LEAGUES, slugs)}
    readings: dict[Subject, RevisionsRead] = {}
    outdated = defaultdict(list)
    for subject, before in known.items():
        if subject.slug not in leagues:
            continue
        _pk, state = leagues[subject.slug]
        if subject.uid is None:
            readings[subject] = RevisionsRead(state, state)
        elif before and before.of_league == state:
            readings[subject] = before
        else:
            outdated[subject.slug].append(subject.uid.replace("-", ""))
    for slug, uids in outdated.items():
        pk, state = leagues[slug]
        for uid, revision in _rows(_PARTIES, uids, pk):
            readings[Subject(slug, str(UUID(str(uid))))] = RevisionsRead(
                state._replace(revision=revision), state
            )
    return readings


def _rows(query: str, among: list[str], *first: int) -> Iterator[tuple[Any, ...]]:
    for start in range(0, len(among), _AT_ONCE):
        batch = among[start : start + _AT_ONCE]
        with connection.cursor() as cursor:
            cursor.execute(f"{query} IN ({', '.join(['%s'] * len(batch))})", [*first, *batch])
            yield from cursor.fetchall()
