import logging
import re

_ENCODED_ASCII = "%[2-7][0-9A-Fa-f]"
# Whatever stands in a key's place, however it was mangled on its way.
_AFTER_SECRET_PATH = re.compile(r"(/(?:join|host)(?:[/\\]|%2F)+)[^/\s]+", re.IGNORECASE)
# A key elsewhere, as in a cookie or a database's error, even cut short. A league's id is shorter than this,
# and a class's name mixes cases.
_KEY = re.compile(rf"(?:[a-z2-7]|{_ENCODED_ASCII}){{20,}}|[A-Z2-7]{{20,}}")
# The installed app's ticket, which is signed JSON.
_TICKET = re.compile(r"app\.eyJ[^/\s]*", re.IGNORECASE)


class KeylessFormatter(logging.Formatter):
    """Keeps the keys of secret links out of the log, tracebacks included."""

    def format(self, record: logging.LogRecord) -> str:
        text = _AFTER_SECRET_PATH.sub(r"\1…", super().format(record))
        return _KEY.sub("…", _TICKET.sub("…", text))
