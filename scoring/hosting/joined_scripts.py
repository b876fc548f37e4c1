"""Which scripts are served together with their imports. `kozel_scores/static_files.py` joins them."""

from collections.abc import Callable

from scoring.hosting.module_imports import source_of, with_imports

# The party page's scripts, in the order in which they load. Each takes in those of its imports that no
# earlier one holds, so a later one can run only on a page that has the first.
JOINED = ("js/party/page.js", "js/party/panels/all.js", "js/party/panels/next-party.js")

# That page gives these tags of their own.
_ALSO_ON_THE_PAGE = ("js/app.js", "js/outbox/safari-warning.js")

# No page names a script in it, except those that are joined.
_PARTY_FOLDER = "js/party/"


def modules_apart(read: Callable[[str], str]) -> list[str]:
    """Those that are joined into nothing, since they would then run twice."""
    return with_imports(_ALSO_ON_THE_PAGE, read)


def without_those_only_joined(files: list[str]) -> list[str]:
    """A phone that has the joined scripts needs a module of the party's only if another script imports it."""
    others = [name for name in files if name.startswith("js/") and not name.startswith(_PARTY_FOLDER)]
    needed = {*JOINED, *with_imports(others, source_of)}
    return [name for name in files if name in needed or not name.startswith(_PARTY_FOLDER)]
