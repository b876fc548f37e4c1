"""Lists the texts that each script translates. Babel reads the sources, since it finds none once minified."""

import io
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import DEFAULT_KEYWORDS, extract

_KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "pgettext")}


class Message(NamedTuple):
    id: str | tuple[str, ...]  # A plural has two.
    context: str | None = None


def messages_in(script: str) -> list[Message]:
    """One for each call, in order. Babel misses one that follows a straight quote in a template literal."""
    calls = extract(
        "javascript",
        io.BytesIO(script.encode()),
        _KEYWORDS,
        options={"parse_template_string": True, "jsx": False},
    )
    return [Message(text, context) for _line, text, _comments, context in calls]


def messages_of_scripts(sources: Path, metafile: dict[str, Any]) -> dict[str, list[Message]]:
    """By entry, for those of a build that have any."""
    ours = (name for name in metafile["inputs"] if name.startswith("js/"))
    found = {name: messages_in((sources / name).read_text(encoding="utf-8")) for name in ours}
    listed = {}
    for entry in filter(None, (output.get("entryPoint") for output in metafile["outputs"].values())):
        messages = [each for name in _with_imports(entry, metafile) for each in found.get(name, [])]
        if messages:
            listed[entry] = list(dict.fromkeys(messages))
    return listed


def _with_imports(entry: str, metafile: dict[str, Any]) -> list[str]:
    names = [entry]
    for name in names:
        imports = metafile["inputs"][name]["imports"]
        names += [each["path"] for each in imports if not each.get("external") and each["path"] not in names]
    return names
