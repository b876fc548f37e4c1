from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.rate_limits import check_attempts, count_attempt, create_code
from scoring.models import Attempt


class WrongCode(Refusal):
    pass


def note_wrong_secret(request: HttpRequest) -> None:
    """Counts a wrong link or code, and raises Throttled once there have been too many."""
    check_attempts(client_address(request), Attempt.Kind.WRONG_SECRET)
    count_attempt(client_address(request), Attempt.Kind.WRONG_SECRET)


def check_may_found(request: HttpRequest) -> None:
    check_attempts(client_address(request), Attempt.Kind.NEW_LEAGUE)
    code = create_code()
    if not code:
        return
    # A code may be short, so unlike a link it is not even tried for a throttled address.
    check_attempts(client_address(request), Attempt.Kind.WRONG_SECRET)
    if not constant_time_compare("".join(request.POST.get("code", "").split()), "".join(code.split())):
        note_wrong_secret(request)
        raise WrongCode(_("This is not the code."))


@contextmanager
def founding(request: HttpRequest) -> Iterator[None]:
    """Guards the making of a league."""
    check_may_found(request)
    yield
    count_attempt(client_address(request), Attempt.Kind.NEW_LEAGUE)


def client_address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))
