import logging
from urllib.parse import unquote

import pytest

from kozel_scores.logs import KeylessFormatter
from tests.deploy.key_shapes import KEY, TICKET, assert_keyless, paths_with


def logged(message, **record):
    return KeylessFormatter().format(logging.makeLogRecord({"msg": message, **record}))


@pytest.mark.parametrize("key", [KEY, TICKET], ids=["key", "ticket"])
def test_a_mangled_link_is_hidden(key):
    for path in paths_with(key):
        # Django logs a path decoded, with its control characters escaped.
        for shown in (path, unquote(path).encode("unicode_escape").decode()):
            assert_keyless(logged(f"Internal Server Error: {shown}"), key)


@pytest.mark.parametrize(
    "text", [f"Key (owner_key)=({KEY}) already exists.", f"Cookie: league_abcdefghijklmnop={KEY}.{KEY}"]
)
def test_a_key_in_a_traceback_is_hidden(text):
    log = logged("Failed", exc_info=(ValueError, ValueError(text), None))
    assert "ValueError" in log
    assert_keyless(log, KEY)


@pytest.mark.parametrize(
    "text",
    [
        "Internal Server Error: /l/abcdefghijklmnop/p/0b0f7c1e-52a4-4c7d-9d53-3f6a2b7c4e11/rounds/",
        'File "/opt/kozel/scoring/views/site/host.py", line 52, in download_backup',
        'File "/opt/kozel/scoring/hosting/backup.py", line 7, in write_backup',
        "django.db.transaction.TransactionManagementError",
    ],
)
def test_what_explains_a_failure_is_kept(text):
    assert logged(text) == text
