"""Unguessable strings. Lower-case letters and digits survive messengers, shells and dictation."""

import base64
import secrets


def new_slug() -> str:
    return _token(10)


def new_key() -> str:
    return _token(15)


def new_revision() -> str:
    """Random and not counted, because restoring a backup would rewind a counter."""
    return secrets.token_hex(6)


def _token(size: int) -> str:
    return base64.b32encode(secrets.token_bytes(size)).decode().lower()
