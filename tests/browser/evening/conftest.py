import pytest

from tests.browser.pocket.conftest import built, host, new_pocket, pocket
from tests.browser.pocket.in_hand import Pocket

__all__ = ["built", "host", "new_pocket", "pocket"]


@pytest.fixture(params=["server", "pocket"])
def sit_down(request):
    """Starts a first party in each edition, and gives the phone."""

    def start(settings=None, **options):
        phone = request.getfixturevalue("new_phone" if request.param == "server" else "new_pocket")(**options)
        (phone.start if isinstance(phone, Pocket) else phone.start_party)(**settings or {})
        return phone

    return start
