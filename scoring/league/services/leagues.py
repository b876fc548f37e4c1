"""A league's own settings and links."""

from uuid import UUID

from scoring.core.queries.lookup import digest_of
from scoring.core.services.receipts import reconcile
from scoring.core.services.shown_values import Edit, Seen, Values
from scoring.core.services.transactions import redraw_pages, short_transaction, writing
from scoring.league.services.redating import redate_parties
from scoring.models import FormerKey, League
from scoring.models.tokens import new_key, new_revision


def found_empty_league(founding_id: UUID, name: str, time_zone: str) -> League:
    """The id is the form's secret: it finds the league again."""
    with short_transaction():
        return League.objects.get_or_create({"name": name, "time_zone": time_zone}, founding_id=founding_id)[
            0
        ]


def change_league(league: League, typed: Values, seen: Seen) -> Edit:
    with writing(league):
        league.refresh_from_db(fields=[*typed, "redating"])
        edit = reconcile(league, seen, typed, {key: getattr(league, key) for key in typed})
        if edit.values != edit.stored:
            moved = edit.values["time_zone"] != league.time_zone
            update_league(league, **edit.values, redating=new_revision() if moved else league.redating)
            redraw_pages(league)
    redate_parties(league)
    return edit


def note_owner_link_saved(league: League, seen: Seen) -> bool:
    """False if the link that was saved has been replaced since."""
    with writing(league):
        key = _stored(league).owner_key
        if not seen.showed("key", key):
            return False
        update_league(league, owner_link_saved=True)
    return True


def note_links_checked(league: League, seen: Seen) -> None:
    """Not if the page told of an earlier restore."""
    with writing(league):
        if seen.showed("since", _stored(league).links_in_doubt_since):
            update_league(league, links_in_doubt_since=None)


def replace_score_link(league: League, seen: Seen, *, and_close: bool = False) -> bool:
    """False if the link that the form showed has been replaced already."""
    with writing(league):
        if not _retire_key(league, FormerKey.Kind.SCORE, seen, and_close):
            return False
        update_league(league, score_key=new_key())
    return True


def replace_owner_link(league: League, seen: Seen, *, and_close: bool = False) -> bool:
    with writing(league):
        if not _retire_key(league, FormerKey.Kind.OWNER, seen, and_close):
            return False
        # The founding form would let its holder in again, so it goes with the old link.
        update_league(league, owner_key=new_key(), founding_id=None, owner_link_saved=False)
    return True


def update_league(league: League, **values: object) -> None:
    with writing(league):
        League.with_hidden.filter(pk=league.pk).update(**values)
    vars(league).update(values)


def _retire_key(league: League, kind: FormerKey.Kind, seen: Seen, and_close: bool) -> bool:
    key = _stored(league).key_of(kind)
    if not seen.showed("key", key):
        return False
    league.former_keys.create(kind=kind, digest=digest_of(key), form_digest=seen.form_digest)
    if and_close:
        update_league(league, closed=True)
        redraw_pages(league)
    return True


def _stored(league: League) -> League:
    """A copy, so that a key which another phone has just made never reaches this one's cookie."""
    return League.with_hidden.get(pk=league.pk)
