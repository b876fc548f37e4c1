import logging
import re

_SECRET_PATH = re.compile(r"(/(?:join|host)/)[^/\s]+")


class KeylessFormatter(logging.Formatter):
    """Keeps the keys of secret links out of the log, tracebacks included."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1…", super().format(record))
