"""Shows that the checks can fail, on new files planted in a copy of the project.

It is not one of the tests, because those never need Node.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from tools.bundles.files import BUNDLES, STATIC
from tools.lint.checks import EXEMPT, complaints_about, complaints_about_bundles
from tools.lint.planted_for_phones import FAULTS, SOUND_SCRIPT, SOUND_STYLE
from tools.server import ROOT

CONFIGURATION = ("biome.jsonc", "tsconfig.json", "pyproject.toml")
SCRIPT, STYLE = "scoring/static/js/planted/new.js", "scoring/static/css/planted.css"
TEMPLATE = "templates/planted/new.html"

SOUND = {
    SCRIPT: 'import { pipsIn } from "../pips.js";\n\nexport const pips = pipsIn("8");\n',
    STYLE: ".goat {\n  color: red;\n}\n",
    TEMPLATE: """<a href="{% url 'home' %}">{{ _("Home") }}</a>\n""",
    "scoring/static/js/planted/old.js": SOUND_SCRIPT,
    "scoring/static/css/old.css": SOUND_STYLE,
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
]
FAULTY_TEMPLATES = [
    ('<a href="/join/">{{ title }}</a>\n', "D018"),
    ("<ul>\n<li>{{ row }}</li>\n</ul>\n", "1 file would be updated"),
]
# Each is added to a file of the project.
FAULTS_FOR_THE_BUILD = [
    (f"{STATIC}/js/theme.js", "print(/(?<=a)b/);", "ookbehind"),
    (f"{STATIC}/js/theme.js", "print(1n);", "Big integer"),
    (f"{STATIC}/js/app.js", "await print();", "Top-level await"),
    (f"{STATIC}/js/plain/loader.js", "const limit = 101;", "es5"),
    (f"{STATIC}/js/theme.js", "print();", "js/theme.js differs"),
    (f"{BUNDLES}/css/base.css", "a{top:0}", "css/base.css differs"),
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


def check_scripts_and_styles() -> None:
    """All in one run, each in a file of its own. A complaint follows the name of its file."""
    planted = {
        name.replace(".", f"-{number}."): (text, words) for number, (name, text, words) in enumerate(FAULTY)
    }
    complaints = complaints_with({name: text for name, (text, _words) in planted.items()})
    parts = re.split(f"(?={'|'.join(map(re.escape, planted))})", complaints)
    for name, (text, words) in planted.items():
        if not any(part.startswith(name) and words in part for part in parts):
            sys.exit(f"The checks did not say “{words}” of {text!r}. They said:\n{complaints}")


def check_phone_faults() -> None:
    """All in one run, each in a file of its own."""
    planted = {f"scoring/static/planted/{number}.{fault.kind}": fault for number, fault in enumerate(FAULTS)}
    lines = complaints_with({name: fault.source for name, fault in planted.items()}).splitlines()
    missed = [
        f"The checks did not say “{fault.words}” of {fault.source!r}."
        for name, fault in planted.items()
        if not any(line.startswith(f"{name}:1: ") and fault.words in line for line in lines)
    ]
    if missed:
        sys.exit("\n".join(missed))


def check_build_faults() -> None:
    for name, text, words in FAULTS_FOR_THE_BUILD:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            shutil.copytree(ROOT / STATIC, root / STATIC)
            (root / name).write_bytes((ROOT / name).read_bytes() + text.encode())
            complaints = "\n".join(complaints_about_bundles(root))
        if words not in complaints:
            sys.exit(f"The checks did not say “{words}” of {text!r}. They said:\n{complaints}")


def main() -> None:
    if complaints := complaints_with(SOUND):
        sys.exit(f"The checks refuse sound files:\n{complaints}")
    check_scripts_and_styles()
    for text, words in FAULTY_TEMPLATES:
        if words not in (complaints := complaints_with({TEMPLATE: text})):
            sys.exit(f"The checks did not say “{words}” of {text!r}. They said:\n{complaints}")
    check_phone_faults()
    check_build_faults()
    count = len(FAULTY) + len(FAULTY_TEMPLATES) + len(FAULTS) + len(FAULTS_FOR_THE_BUILD)
    print(f"The checks on scripts, styles and templates caught all {count} planted faults.")


if __name__ == "__main__":
    main()
