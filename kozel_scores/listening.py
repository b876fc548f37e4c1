"""Claims the server's port."""

import errno
import os
import socket

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal

PORTS_TRIED = 20
_PORTS = range(65536)


def listen(host: str, port: int) -> socket.socket:
    _check(port)
    try:
        return _bind(host, port)
    except OSError as error:
        raise _refusal(host, port, error) from error


def listen_on_a_free_port(host: str, first: int) -> socket.socket:
    """For someone who cannot pass --port. Tried in order, so that tomorrow's address is today's."""
    _check(first)
    ports = _PORTS[first : first + PORTS_TRIED]
    for port in ports:
        try:
            if host == "0.0.0.0":
                # Windows and macOS let us share a port with a program that has it on loopback alone,
                # and the browser would then take the host's link to that program.
                _bind("127.0.0.1", port).close()
            return _bind(host, port)
        except OSError as error:
            # Windows says "access denied" of the ports that it sets aside for Hyper-V.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise _refusal(host, port, error) from error
    message = _("Ports %(first)d to %(last)d are all busy. Close other programs, or restart the computer.")
    raise Refusal(message % {"first": ports[0], "last": ports[-1]})


def _check(port: int) -> None:
    if port not in _PORTS:
        raise Refusal(_("A port is a number from 0 to 65535."))


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def _refusal(host: str, port: int, error: OSError) -> Refusal:
    if error.errno == errno.EADDRINUSE:
        return Refusal(
            _("Port %d is busy. Stop the other program, or choose another port with --port.") % port
        )
    reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    return Refusal(
        _("Cannot listen on %(place)s: %(reason)s.") % {"place": f"{host}:{port}", "reason": reason}
    )
