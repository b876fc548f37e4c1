"""Brings the translation catalogs up to date with the source: `make messages`.

It uses Babel, so that neither this nor the test for untranslated text needs GNU gettext.
"""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from tools.bundles.files import source_scripts
from tools.bundles.messages import messages_in

ROOT = Path(__file__).parent.parent
CATALOGS = sorted(ROOT.glob("scoring/locale/*/LC_MESSAGES/django.po"))
_KEYWORDS = DEFAULT_KEYWORDS | {"gettext_lazy": None}


def source_messages() -> Catalog:
    found = Catalog()
    for source in _sources():
        for _line, text, _comments, context in extract("python", io.BytesIO(source.encode()), _KEYWORDS):
            found.add(text, context=context)
    for script in source_scripts(ROOT):
        for message in messages_in(script.read_text(encoding="utf-8")):
            found.add(message.id, context=message.context)
    return found


def read_catalog(path: Path) -> Catalog:
    with path.open("rb") as stream:
        return read_po(stream)


def _sources() -> Iterator[str]:
    for path in sorted([*ROOT.glob("kozel_scores/**/*.py"), *ROOT.glob("scoring/**/*.py")]):
        source = path.read_text(encoding="utf-8")
        yield source
        # Before Python 3.12, Babel does not see calls inside f-strings.
        yield from (
            ast.unparse(node.value)
            for node in ast.walk(ast.parse(source))
            if isinstance(node, ast.FormattedValue)
        )
    for path in sorted(ROOT.glob("templates/**/*.html")):
        # A template turns into calls among filler, whose indentation means nothing.
        lines = templatize(path.read_text(encoding="utf-8")).splitlines()
        yield "".join(f"{line.strip()}\n" for line in lines)


def main() -> None:
    messages = source_messages()
    for path in CATALOGS:
        catalog = read_catalog(path)
        catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as stream:
            write_po(stream, catalog, width=110, ignore_obsolete=True, sort_output=True)


if __name__ == "__main__":
    main()
