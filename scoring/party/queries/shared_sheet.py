"""One reading of a party for all the phones that ask at once, whatever their roles and languages."""

import threading
import time
from functools import lru_cache
from uuid import UUID

from scoring.core.queries.lookup import find_party
from scoring.models import League
from scoring.party.queries.sheet import Sheet, load_sheet


class _Reading:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.sheet: Sheet | None = None
        self.at = 0


def shared_sheet(league: League, uid: UUID, at: int) -> tuple[Sheet | None, int]:
    """With the `at` of the caller who did the reading. Other threads hold the sheet too, so only read it."""
    # Every write changes the league's revision. The second is there so that `at` stays fresh.
    reading = _reading_of(league.slug, league.revision, league.page_epoch, uid, int(time.monotonic()))
    with reading.lock:
        if reading.sheet is None and (party := find_party(league, uid)):
            reading.sheet, reading.at = load_sheet(party), at
        return reading.sheet, reading.at


@lru_cache(maxsize=16)
def _reading_of(*key: object) -> _Reading:
    return _Reading()
