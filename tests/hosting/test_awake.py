from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace

import pytest
import wakepy
from django.db import OperationalError
from django.utils import timezone

from scoring.hosting import awake
from scoring.hosting.awake import is_anyone_playing
from scoring.models import Party, Round
from tests import cast


def ago(**span):
    return timezone.now() - timedelta(**span)


@pytest.fixture
def requests(monkeypatch):
    """What the system is asked, in order."""
    asked = []

    @contextmanager
    def running(**options):
        asked.append("stay awake")
        yield
        asked.append("free to sleep")

    monkeypatch.setattr(awake, "keep", SimpleNamespace(running=running))
    return asked


def test_a_party_counts_from_its_start(league):
    assert not is_anyone_playing()
    cast.start(league)
    assert is_anyone_playing()


@pytest.mark.database
def test_a_party_left_unfinished_stops_counting_until_its_next_round(league):
    party = cast.start(league, "A B", "out / 20", when=ago(days=3))
    Round.objects.update(entered=ago(hours=2, minutes=1))
    assert not is_anyone_playing()
    cast.play(party, "out / 20")
    assert is_anyone_playing()


def test_the_break_after_a_party_counts_for_half_an_hour(league):
    cast.start(league, "A B", "out / 60", "out / 50")
    assert is_anyone_playing()
    Party.objects.update(ended=ago(minutes=31))
    assert not is_anyone_playing()


@pytest.mark.parametrize("change", [{"deleted": True}, {"started": ago(days=-300)}])
def test_a_deleted_or_misdated_party_does_not_count(party, change):
    Party.objects.update(**change)
    assert not is_anyone_playing()


def test_the_system_is_asked_once_for_each_spell_of_play(requests, monkeypatch):
    answers = [False, True, True, OperationalError(), True, False, False, True, SystemExit()]

    def next_answer():
        if isinstance(answer := answers.pop(0), BaseException):
            raise answer
        return answer

    seen = []
    monkeypatch.setattr(awake, "is_anyone_playing", next_answer)
    monkeypatch.setattr(awake, "connection", SimpleNamespace(close=lambda: None))
    monkeypatch.setattr(awake, "time", SimpleNamespace(sleep=lambda seconds: seen.append(len(requests))))
    with pytest.raises(SystemExit):
        awake.keep_awake_during_play()
    assert requests == ["stay awake", "free to sleep", "stay awake"]
    assert seen == [0, 1, 1, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("platform", "mode"),
    [("win32", "keep.presenting"), ("darwin", "keep.running"), ("linux", "keep.running")],
)
def test_only_windows_keeps_its_screen_lit(monkeypatch, platform, mode):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform=platform))
    guard = awake.SleepGuard()
    guard.follow(True)
    asked = [each.name for each in wakepy.global_modes()]
    guard.follow(False)
    assert asked == [mode]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("switch", "is_held"), [("WAKEPY_FAKE_SUCCESS", True), ("WAKEPY_FORCE_FAILURE", False)]
)
def test_wakepy_itself_succeeds_or_fails_without_a_word(monkeypatch, caplog, switch, is_held):
    """Under either of its switches for tests, it calls nothing of the system's."""
    monkeypatch.setenv(switch, "yes")
    guard = awake.SleepGuard()
    guard.follow(True)
    assert [mode.active for mode in wakepy.global_modes()] == [is_held]
    guard.follow(False)
    assert wakepy.global_modes() == []
    assert caplog.records == []


def test_an_error_in_the_system_is_not_the_servers(monkeypatch, caplog):
    tries = []

    def broken(**options):
        tries.append(options)
        raise RuntimeError

    monkeypatch.setattr(awake, "keep", SimpleNamespace(running=broken))
    guard = awake.SleepGuard()
    for is_playing in (True, True, False, True):
        guard.follow(is_playing)
    assert len(tries) == 2
    assert caplog.records == []
