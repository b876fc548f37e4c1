import pytest

from scoring.core.views.access import Role
from tests import cast
from tests.party.outbox.sending import Phone


@pytest.fixture(autouse=True)
def in_the_evening(server_clock):
    """So that "hours ago" never crosses into another evening by chance."""


@pytest.fixture
def phone(league):
    return Phone(league)


@pytest.fixture
def other_phone(league):
    return Phone(league)


@pytest.fixture
def owners_phone(league):
    return Phone(league, Role.OWNER)


@pytest.fixture
def ended(league):
    return cast.start(league, "A+C B+D", "out / 101")
