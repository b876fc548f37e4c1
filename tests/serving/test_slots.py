"""Nobody crowds out a league's owner or the host."""

import asyncio
from contextlib import ExitStack, suppress

import pytest

from kozel_scores.serving.slots import NoSlot, Slots
from kozel_scores.serving.worker_queue import WorkerQueue
from scoring.core.heavy_work import NeedsWorker, Rank, Work
from tests.cast import run_async


@pytest.fixture
def take():
    """Takes a place for each name, and says how many it got."""
    places = Slots()

    def take(rank, names):
        got = 0
        for whose in names:
            with suppress(NoSlot):
                held.enter_context(places.taken(NeedsWorker(Work.JOB, str(whose), rank)))
                got += 1
        return got

    with ExitStack() as held:
        yield take


def test_strangers_watchers_and_owners_have_places_of_their_own(take):
    assert take(Rank.STRANGER, ["address"] * 20) == 3
    assert take(Rank.STRANGER, range(20)) == 6
    assert take(Rank.WATCHER, ["yard"] * 20) == 5
    assert take(Rank.WATCHER, range(20)) == 7
    assert take(Rank.OWNER, ["yard"] * 20) == 5


def test_other_owners_leave_each_owner_and_the_host_one_place(take):
    assert take(Rank.OWNER, "abc" * 20) == 12
    assert take(Rank.OWNER, ["yard", "yard", "host", "host"]) == 2


def seated(*asking):
    """Who has had a desk at first, and then once the first of them has ended."""

    async def run():
        queue, began = WorkerQueue(3, keeps_leagues=False), []

        async def job(whose, rank):
            async with queue.turn(whose, rank):
                began.append((whose, rank))
                await asyncio.Event().wait()

        jobs = [asyncio.create_task(job(*each)) for each in asking]
        await asyncio.sleep(0.05)
        at_first = list(began)
        jobs[0].cancel()
        while began == at_first:
            await asyncio.sleep(0)
        return at_first, began[len(at_first) :]

    return run_async(run())


def test_the_last_worker_is_kept_for_owners():
    others, host = [("a", Rank.WATCHER), ("b", Rank.STRANGER), ("c", Rank.WATCHER)], ("host", Rank.OWNER)
    assert seated(*others, host) == ([*others[:2], host], [others[2]])


def test_an_owner_goes_before_the_leagues_waiting_watchers():
    watcher, owner = ("yard", Rank.WATCHER), ("yard", Rank.OWNER)
    assert seated(watcher, watcher, owner) == ([watcher], [owner])
