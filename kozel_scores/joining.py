"""Joins a script and its imports into one. Compressed together they weigh a third less, and take one request.

Each module becomes a function that returns its exports, so names in different modules never meet. That is
the same as importing only while there is no cycle and no exported variable, and other forms are refused.
"""

import posixpath
import re
from collections.abc import Callable, Iterable

_IMPORT = re.compile(
    r'^import (?:(?:\{(?P<names>[^}]*)\}|\* as (?P<whole>\w+)) from )?"(?P<address>\.[^"]+)";$', re.MULTILINE
)
_EXPORTED_DECLARATION = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
_EXPORTED_LIST = re.compile(r"^export \{([^}]*)\};$", re.MULTILINE)
_LEFT_OVER = re.compile(r"^(?:import|export)\b.*|^[^/*\n]*\bimport[(.].*", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "(?P<address>\.[^"]+)";$', re.MULTILINE)


class CannotJoin(ValueError):
    pass


class Joiner:
    """Joins the scripts of one page, in the order in which they load. No module goes into two of them."""

    def __init__(self, read: Callable[[str], str], apart: Iterable[str] = ()) -> None:
        self._read = read
        self._apart = set(apart)
        # For each module: the variable that has its exports, and the joined script that holds it.
        self.variables: dict[str, str] = {}
        self.holders: dict[str, str] = {}

    def join(self, script: str) -> str:
        """The modules run in the order in which a browser would run them, after those that it imports."""
        if script in self.holders or script in self._apart:
            raise CannotJoin(f"{script} is imported by a script that loads before it")
        outside: dict[str, None] = {}
        parts: list[str] = []

        def add(name: str, importers: tuple[str, ...]) -> str:
            if name in importers:
                raise CannotJoin(f"{name} imports itself, through {importers[-1]}")
            if name in self._apart or self.holders.get(name, script) != script:
                outside[name] = None
            elif name not in self.holders:
                body = _as_function_body(name, self._read(name), lambda other: add(other, (*importers, name)))
                self.holders[name] = script
                parts.append(f"const {self._variable(name)} = (() => {{\n{body}\n}})();\n")
            return self._variable(name)

        add(script, ())
        return "".join([*(self._import(name, script) for name in outside), *parts])

    def exports(self, script: str) -> str:
        """The line by which later scripts reach the modules that this one holds."""
        held = (self.variables[name] for name, holder in self.holders.items() if holder == script)
        return f"export {{ {', '.join(held)} }};\n"

    def _variable(self, name: str) -> str:
        # Django would not find the address in `import * as $name`.
        return self.variables.setdefault(name, f"__{len(self.variables)}")

    def _import(self, name: str, importer: str) -> str:
        variable = self.variables[name]
        binding = f"* as {variable}" if name in self._apart else f"{{ {variable} }}"
        address = posixpath.relpath(f"/{self.holders.get(name, name)}", f"/{posixpath.dirname(importer)}")
        prefix = "" if address.startswith("../") else "./"
        return f'import {binding} from "{prefix}{address}";\n'


def joined(script: str, read: Callable[[str], str]) -> str:
    """A script that needs no other."""
    return Joiner(read).join(script)


def joined_styles(name: str, read: Callable[[str], str], importers: tuple[str, ...] = ()) -> str:
    """A stylesheet, with the text of each `@import "./other.css";` in its place."""
    if name in importers:
        raise CannotJoin(f"{name} imports itself, through {importers[-1]}")
    source = read(name)
    if importers and "url(" in source:
        raise CannotJoin(f"{name} has a url(), which would lead elsewhere from {importers[0]}")
    return _STYLE_IMPORT.sub(
        lambda rule: joined_styles(_resolve(rule["address"], name), read, (*importers, name)), source
    )


def _resolve(address: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))


def _as_function_body(name: str, source: str, variable_of: Callable[[str], str]) -> str:
    def bind(statement: re.Match[str]) -> str:
        module = variable_of(_resolve(statement["address"], name))
        if statement["names"]:
            return f"const {{{statement['names'].replace(' as ', ': ')}}} = {module};"
        return f"const {statement['whole']} = {module};" if statement["whole"] else ""

    exports = _EXPORTED_DECLARATION.findall(source)
    for listed in _EXPORTED_LIST.findall(source):
        exports += [re.sub(r"(\w+) as (\w+)", r"\2: \1", each) for each in listed.split(",") if each.strip()]
    body = _IMPORT.sub(bind, _EXPORTED_LIST.sub("", _EXPORTED_DECLARATION.sub("", source)))
    if left_over := _LEFT_OVER.search(body):
        raise CannotJoin(f"{name} has a form of import or export that cannot be joined: {left_over[0]}")
    return f"{body}\nreturn {{ {', '.join(exports)} }};"
