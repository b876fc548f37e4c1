"""How many requests may have a large body or a worker's answer kept for them, or wait for a worker."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from scoring.core.heavy_work import NeedsWorker, Rank, Work

# In all, and for one league or address. Each line is counted apart, so none can crowd out another.
_SLOTS = {
    (Work.JOB, Rank.OWNER): (12, 5),
    (Work.JOB, Rank.WATCHER): (12, 5),
    (Work.JOB, Rank.STRANGER): (9, 3),
    # These are pages, which take milliseconds once the timeline is built.
    (Work.STANDINGS, Rank.WATCHER): (600, 200),
}


class NoSlot(Exception):
    pass


class Slots:
    def __init__(self) -> None:
        self._taken: defaultdict[tuple[Work, Rank], Counter[str]] = defaultdict(Counter)

    @contextmanager
    def taken(self, need: NeedsWorker) -> Iterator[None]:
        (in_all, for_one), taken = _SLOTS[need.work, need.rank], self._taken[need.work, need.rank]
        # Other leagues' owners cannot crowd out this one's, or the host.
        is_sure = need.rank is Rank.OWNER and not taken[need.whose]
        if not is_sure and (taken.total() >= in_all or taken[need.whose] >= for_one):
            raise NoSlot
        taken[need.whose] += 1
        try:
            yield
        finally:
            taken -= Counter([need.whose])
