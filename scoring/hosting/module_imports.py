import posixpath
import re
from collections.abc import Callable, Iterable
from pathlib import Path

import rjsmin
from django.contrib.staticfiles import finders

# In shrunk code, which has no comments: import"./a.js", import{a}from"./a.js" or export{a}from"./a.js".
_STATIC_IMPORT = re.compile(r"""(?:^|[;}\n])(?:import|export)\b(?:[\w\s$*{},]*\bfrom)?["'](\.[^"']+)["']""")


def static_imports(name: str, source: str) -> list[str]:
    """The static files that a module imports directly, and needs before it can run."""
    folder = posixpath.dirname(name)
    addresses = _STATIC_IMPORT.findall(rjsmin.jsmin(source))
    return [posixpath.normpath(posixpath.join(folder, address)) for address in addresses]


def with_imports(scripts: Iterable[str], read: Callable[[str], str]) -> list[str]:
    """The scripts, and then all that they need before they can run, the nearest first."""
    modules = list(scripts)
    for module in modules:
        for imported in static_imports(module, read(module)):
            if imported not in modules:
                modules.append(imported)
    return modules


def source_of(name: str) -> str:
    path = finders.find(name)
    if not path:
        raise ValueError(f"The file {name} is not among the static files.")
    return Path(path).read_text(encoding="utf-8")
