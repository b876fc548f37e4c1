"""Watches the database for all held requests at once."""

import asyncio
import logging
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from django.db import Error as DatabaseError
from django.db import close_old_connections

from kozel_scores.serving.messages import ClientLeft, Receive, until_client_leaves
from scoring.core.queries.revisions import Revisions, RevisionsRead, Subject, read_again

logger = logging.getLogger(__name__)

# A write through this server is seen at once. The sweep finds those of workers, commands and other servers.
# With thousands of watched leagues the sweep gives way first. PostgreSQL's NOTIFY could replace it.
_SWEEP_SECONDS = 0.1
_SWEEP_SHARE = 0.1  # Of the time, at most, however many leagues are watched.
_FORGET_SECONDS = 2
_CHECK_CONNECTION_SECONDS = 1


@dataclass(slots=True)
class Watched:
    reading: RevisionsRead | None = None
    requests: int = 0
    left_at: float = 0
    sleepers: set[asyncio.Timeout] = field(default_factory=set)

    @property
    def state(self) -> Revisions | None:
        return self.reading.state if self.reading else None

    async def sleep(self, seconds: float, receive: Receive) -> None:
        """Until woken, or for that long. Waking rings the alarm early, which needs no second task."""
        alarm = asyncio.timeout(seconds)
        try:
            async with alarm:
                self.sleepers.add(alarm)
                await until_client_leaves(receive)
        except TimeoutError:
            return
        finally:
            self.sleepers.discard(alarm)
        raise ClientLeft

    def wake(self) -> None:
        for alarm in self.sleepers:
            if not alarm.expired():
                alarm.reschedule(0)


class RevisionWatcher:
    def __init__(self) -> None:
        self._leagues: dict[str, dict[Subject, Watched]] = {}
        self._due: set[str] = set()
        self._nudged, self._next_read = asyncio.Event(), asyncio.Event()
        self._thread = ThreadPoolExecutor(1, "revision_watcher")
        self._checked_at = 0.0

    @contextmanager
    def watching(self, subject: Subject) -> Iterator[Watched]:
        league = self._leagues.setdefault(subject.slug, {})
        watched = league.get(subject) or league.setdefault(subject, Watched())
        watched.requests += 1
        try:
            yield watched
        finally:
            watched.requests -= 1
            watched.left_at = time.monotonic()

    def nudge(self, slug: str) -> None:
        """Says that the league may have changed."""
        if slug in self._leagues:
            self._due.add(slug)
            self._nudged.set()

    async def read_afresh(self, slug: str) -> None:
        """Returns after a read that began after this call. Call it while watching."""
        self.nudge(slug)
        await self._next_read.wait()

    def wake_all(self) -> None:
        for league in self._leagues.values():
            for watched in league.values():
                watched.wake()

    async def run(self) -> None:
        sweep_at = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(sweep_at - time.monotonic() if self._leagues else None):
                    await self._nudged.wait()
            began = time.monotonic()
            if is_sweep := began >= sweep_at:
                self._forget_unwatched(before=began - _FORGET_SECONDS)
                self._due.update(self._leagues)
            await self._read_due()
            if is_sweep:
                sweep_at = began + min(max(_SWEEP_SECONDS, (time.monotonic() - began) / _SWEEP_SHARE), 1)

    def _forget_unwatched(self, before: float) -> None:
        for slug, league in list(self._leagues.items()):
            for subject, watched in list(league.items()):
                if not watched.requests and watched.left_at < before:
                    del league[subject]
            if not league:
                del self._leagues[slug]

    async def _read_due(self) -> None:
        due = {subject: each for slug in self._due for subject, each in self._leagues.get(slug, {}).items()}
        this_read, self._next_read = self._next_read, asyncio.Event()
        self._due.clear()
        self._nudged.clear()
        known = {subject: watched.reading for subject, watched in due.items()}
        readings = await asyncio.get_running_loop().run_in_executor(self._thread, self._read, known)
        for subject, watched in due.items():
            before, watched.reading = watched.state, readings.get(subject)
            if watched.state != before:
                watched.wake()
        this_read.set()

    def _read(self, known: dict[Subject, RevisionsRead | None]) -> dict[Subject, RevisionsRead]:
        """After a failure nothing is known, so every request goes to Django, which says what is wrong."""
        try:
            if time.monotonic() - self._checked_at > _CHECK_CONNECTION_SECONDS:
                close_old_connections()
                self._checked_at = time.monotonic()
            return read_again(known)
        except DatabaseError:
            self._checked_at = 0
        except Exception:
            logger.exception("Reading the revisions failed.")
        return {}
