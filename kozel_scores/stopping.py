"""The last backup, however the server is asked to stop."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.utils.translation import gettext as _

from scoring.hosting.backup.automatic import back_up_now
from scoring.hosting.backup.latest import latest_backup
from scoring.hosting.backup.second_folder import second_folder

_WINDOW_CLOSED = (2, 5, 6)  # Windows' CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT and CTRL_SHUTDOWN_EVENT.


@contextmanager
def backing_up_at_the_end() -> Iterator[None]:
    with _hearing_the_console(on_console_event):
        yield
        back_up_now()
        with suppress(OSError):  # The terminal may be gone.
            _tell_of_backup()


def _tell_of_backup() -> None:
    """A failure is in the log already."""
    if latest := latest_backup():
        print(_("The last backup: %s") % latest.path, flush=True)
        if (elsewhere := second_folder()).is_missing:
            print(
                _("It is not copied to %s, since that folder is not there now.") % elsewhere.chosen,
                flush=True,
            )


def on_console_event(event: int) -> bool:
    """Windows ends the process once this returns, or in five seconds, with no signal to wait for."""
    if event in _WINDOW_CLOSED:
        back_up_now()
    return False  # On to the next handler.


@contextmanager
def _hearing_the_console(listener: Callable[[int], bool]) -> Iterator[None]:
    if sys.platform == "win32":
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(listener)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
