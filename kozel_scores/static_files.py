import hashlib
import sys
from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import storage
from django.core.files.base import ContentFile
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

import scoring.hosting
from kozel_scores.joining import Joiner, joined_styles
from kozel_scores.shrinking import can_shrink, shrink
from scoring.hosting.folders import data_folder
from scoring.hosting.joined_scripts import JOINED, modules_apart
from scoring.hosting.module_imports import static_imports

# django-htmx ships several builds of htmx, and we serve one.
_UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "django-htmx.js"]

# What is collected depends on these too, and not only on the sources.
_OUR_CODE = (Path(__file__).parent, Path(scoring.hosting.__file__).parent)
_LIBRARIES = ("django", "rcssmin", "rjsmin", "whitenoise")

# For each collected file, where it was found and its path there.
_Sources = dict[str, tuple[storage.Storage, str]]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # A new name may climb a chain of imports by one module in a pass. Passes stop once nothing changes.
    max_post_process_passes = 30
    # Read by `{% module_script %}`.
    joins_scripts = True

    def post_process(self, paths: _Sources, **options: Any) -> Iterator[Any]:
        """Shrinks before hashing, since Django would take an import in a comment for a real one."""
        sources = {name: _read(*paths[name]) for name in paths if can_shrink(name)}
        texts = {name: shrink(name, text) for name, text in (sources | _joined(sources)).items()}
        memory = storage.InMemoryStorage()
        shrunk = {
            name: (memory, memory.save(name, ContentFile(texts[name].encode())))
            for name in _imported_first(texts)
        }
        others = {name: source for name, source in paths.items() if name not in texts}
        yield from super().post_process(others | shrunk, **options)


def _read(origin: storage.Storage, path: str) -> str:
    with origin.open(path) as file:
        return str(file.read().decode().replace("\r\n", "\n"))


def _joined(sources: dict[str, str]) -> dict[str, str]:
    """A joined file takes the place of its first source. Its members stay too, for the other pages."""
    # Django gives the names with the system's separator, and imports have slashes.
    names = {name.replace("\\", "/"): name for name in sources}

    def read(name: str) -> str:
        return sources[names[name]]

    files = {name: joined_styles(name, read) for name in names if name.endswith(".css")}
    if JOINED[0] in names:
        joiner = Joiner(read, modules_apart(read))
        files |= {script: joiner.join(script) + joiner.exports(script) for script in JOINED}
    return {names[name]: text for name, text in files.items()}


def _imported_first(texts: dict[str, str]) -> list[str]:
    """In this order the names settle in few passes, and each pass delays the start."""
    imports = {name: static_imports(name, text) for name, text in texts.items()}
    return [name for name in TopologicalSorter(imports).static_order() if name in texts]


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
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
        note.write_bytes(inputs + _digest(_files_in(folder / "static")))


def _inputs_digest() -> bytes:
    sources = [
        (name, Path(origin.path(name))) for finder in get_finders() for name, origin in finder.list(_UNUSED)
    ]
    code = [file for folder in _OUR_CODE for file in _files_in(folder, "*.py")]
    setup = (sys.version, *map(version, _LIBRARIES), settings.STATIC_URL, settings.STORAGES["staticfiles"])
    return _digest(sources + code, repr(setup))


def _files_in(folder: Path, pattern: str = "*") -> list[tuple[str, Path]]:
    return [(str(path.relative_to(folder)), path) for path in folder.rglob(pattern) if path.is_file()]


def _digest(files: Iterable[tuple[str, Path]], setup: str = "") -> bytes:
    """Of names and contents alone, so that neither a file's date nor a moved folder counts."""
    contents = sorted((name, hashlib.sha256(path.read_bytes()).digest()) for name, path in files)
    return hashlib.sha256(repr((setup, contents)).encode()).hexdigest().encode()
