"""Shows that the checks can fail, on new files planted in a copy of the project.

It is not one of the tests, because those never need Node.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.lint.checks import EXEMPT, complaints_about
from tools.server import ROOT

CONFIGURATION = ("biome.jsonc", "tsconfig.json", "pyproject.toml")
SCRIPT, STYLE = "scoring/static/js/planted/new.js", "scoring/static/css/planted.css"
TEMPLATE = "templates/planted/new.html"

SOUND = {
    SCRIPT: 'import { pipsIn } from "../pips.js";\n\nexport const pips = pipsIn("8");\n',
    STYLE: ".goat {\n  color: red;\n}\n",
    TEMPLATE: """<a href="{% url 'home' %}">{{ _("Home") }}</a>\n""",
}
# Each with one fault, and the words that must report it.
FAULTY = [
    (SCRIPT, "export const twice = (pips) => pips * 2;\n", "implicitly has an 'any' type"),
    (SCRIPT, 'document.querySelector("a").remove();\n', "possibly 'null'"),
    (SCRIPT, "export const last = [1].at(-1);\n", "Property 'at' does not exist"),
    (SCRIPT, "const unused = 1;\n", "noUnusedVariables"),
    (SCRIPT, "export const  limit=101\n", "Formatter would have printed"),
    (STYLE, ".goat {\n  colour: red;\n}\n", "noUnknownProperty"),
    (STYLE, ".goat { color: red; margin: 0 }\n", "Formatter would have printed"),
    (TEMPLATE, '<a href="/join/">{{ title }}</a>\n', "D018"),
    (TEMPLATE, "<ul>\n<li>{{ row }}</li>\n</ul>\n", "1 file would be updated"),
]


def complaints_with(planted: dict[str, str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name in (*CONFIGURATION, *EXEMPT, *planted):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            if name in planted:
                (root / name).write_text(planted[name])
            else:
                shutil.copy(ROOT / name, root / name)
        return "\n".join(complaints_about(root))


def main() -> None:
    if complaints := complaints_with(SOUND):
        sys.exit(f"The checks refuse sound files:\n{complaints}")
    for name, text, words in FAULTY:
        if words not in (complaints := complaints_with({name: text})):
            sys.exit(f"The checks did not say “{words}” of {text!r}. They said:\n{complaints}")
    print(f"The checks on scripts, styles and templates caught all {len(FAULTY)} planted faults.")


if __name__ == "__main__":
    main()
