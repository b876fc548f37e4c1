"""How long work leaves the process that answers phones, and says how far it has got.

Only `kozel serve` has workers. In a command, a test or another WSGI server the work is done on the spot.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from typing import NamedTuple, Protocol, TypeVar

Item = TypeVar("Item")


class Work(Enum):
    JOB = "job"  # Done once, in its turn: an import, an export, a backup.
    STANDINGS = "standings"  # Needs a long league's timeline. Its worker keeps that, too large to copy back.


class Rank(Enum):
    """For whom the work is done. Each has slots of its own, and an owner's work goes first."""

    OWNER = "owner"  # Or the host.
    WATCHER = "watcher"  # Or a scorer.
    STRANGER = "stranger"


class Progress(NamedTuple):
    stage: str  # In the user's language. Empty while the job waits for its turn.
    done: int = 0
    total: int = 0  # 0 if it is not known.


class Workers(Protocol):
    def call(self, function: Callable[[], None]) -> None: ...

    def progress_of(self, ticket: str) -> Progress | None: ...


class NeedsWorker(Exception):
    """Ends a request here, so that a worker can run it again from its start."""

    def __init__(self, work: Work, whose: str, rank: Rank) -> None:
        super().__init__(work.value)
        self.work, self.whose, self.rank = work, whose, rank


_workers: Workers | None = None
_listener: ContextVar[Callable[[Progress], None] | None] = ContextVar("listener", default=None)
_on_stoppable: ContextVar[Callable[[], None] | None] = ContextVar("on_stoppable", default=None)


def use_workers(workers: Workers | None) -> None:
    global _workers
    _workers = workers


def has_workers() -> bool:
    return _workers is not None


def leave_to_worker(whose: str, work: Work = Work.JOB, rank: Rank = Rank.OWNER) -> None:
    """Call it in a request, after checking access and before changing anything.

    `whose` is a league's slug, or else whoever asks. Jobs with the same one run one after another.
    """
    if _workers:
        raise NeedsWorker(work, whose, rank)


def allow_stopping() -> None:
    """Says that this post will change nothing, so its worker may be stopped if the client goes."""
    if listener := _on_stoppable.get():
        listener()


def call_in_worker(function: Callable[[], None]) -> None:
    """For work that no request asked for. It waits for the end. The function must be a module's own."""
    if _workers:
        _workers.call(function)
    else:
        function()


def report_progress(stage: str, done: int = 0, total: int = 0) -> None:
    """Cheap enough to call for every party."""
    if listener := _listener.get():
        listener(Progress(stage, done, total))


def with_progress(stage: str, items: Iterable[Item], total: int) -> Iterator[Item]:
    """The same items, each reported as it is reached."""
    for done, item in enumerate(items, 1):
        report_progress(stage, done, total)
        yield item


def progress_of(ticket: str) -> Progress | None:
    """Of this server's job whose request had `progress=TICKET` in its query. None if there is none."""
    return _workers.progress_of(ticket) if _workers else None


@contextmanager
def hearing_progress(
    listener: Callable[[Progress], None], on_stoppable: Callable[[], None] | None = None
) -> Iterator[None]:
    tokens = _listener.set(listener), _on_stoppable.set(on_stoppable)
    try:
        yield
    finally:
        _listener.reset(tokens[0])
        _on_stoppable.reset(tokens[1])
