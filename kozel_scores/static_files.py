"""Copies the static files into the data folder, under names that hold a hash of their content."""

import hashlib
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from scoring.hosting.folders import data_folder


class ServedFiles(StaticFilesConfig):
    ignore_patterns = [
        *StaticFilesConfig.ignore_patterns,
        *("js/*", "css/*"),  # The bundles' sources.
        *("pocket", "digest.txt", "messages.json"),  # What lies among the bundles, and no page asks for.
        *("ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx*"),  # We serve one build of htmx.
    ]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # A new name climbs a chain of imports by one file in a pass. Passes stop once nothing changes.
    max_post_process_passes = 30


def collect_static_files() -> None:
    """Does nothing if the last time began from the same things, and its files are still as it left them."""
    with data_folder() as folder:
        note, inputs = folder / "static-digest", _inputs_digest()
        if note.exists() and note.read_bytes() == inputs + _digest(_files_in(folder / "static")):
            return
        # Collecting goes by file dates, which an installer may set to anything, so start afresh.
        for source in (folder / "static").rglob("*.*"):
            if len(source.suffixes) == 1 and source.name != "staticfiles.json":
                source.unlink()
        call_command("collectstatic", interactive=False, verbosity=0)
        note.write_bytes(inputs + _digest(_files_in(folder / "static")))


def _inputs_digest() -> bytes:
    found = (each for finder in get_finders() for each in finder.list(ServedFiles.ignore_patterns))
    sources = [(name, Path(origin.path(name))) for name, origin in found]
    setup = (version("django"), version("whitenoise"), settings.STATIC_URL, settings.STORAGES["staticfiles"])
    return _digest([*sources, (__name__, Path(__file__))], repr(setup))


def _files_in(folder: Path) -> list[tuple[str, Path]]:
    return [(str(path.relative_to(folder)), path) for path in folder.rglob("*") if path.is_file()]


def _digest(files: Iterable[tuple[str, Path]], setup: str = "") -> bytes:
    """Of names and contents alone, so that neither a file's date nor a moved folder counts."""
    contents = sorted((name, hashlib.sha256(path.read_bytes()).digest()) for name, path in files)
    return hashlib.sha256(repr((setup, contents)).encode()).hexdigest().encode()
