"""The addresses and Python names that were released are still there. docs/formats.md makes the promise."""

from pathlib import Path
from pkgutil import resolve_name

from django.urls import get_resolver

RELEASED = (Path(__file__).parent / "public_surface.txt").read_text(encoding="utf-8").splitlines()


def addresses(patterns, prefix="/"):
    for each in patterns:
        if hasattr(each, "url_patterns"):
            yield from addresses(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def exists(name):
    try:
        resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def test_every_released_address_is_still_served():
    released = {line for line in RELEASED if line.startswith("/")}
    assert "/healthz" in released
    assert released - set(addresses(get_resolver().url_patterns)) == set()


def test_every_released_name_can_still_be_imported():
    released = [line for line in RELEASED if not line.startswith("/")]
    assert "scoring.rules.replay:replay" in released
    assert [name for name in released if not exists(name)] == []
