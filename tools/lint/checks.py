"""Runs the checks on every file that exempt.txt does not list. Each returns its complaints."""

import json
import re
import subprocess
import sys
from pathlib import Path

from kozel_scores.shrinking import can_shrink, shrink
from tools.server import ROOT

EXEMPT_LIST = Path(__file__).parent / "exempt.txt"
EXEMPT = {line for line in EXEMPT_LIST.read_text().splitlines() if line and not line.startswith("#")}

_FOLDERS = ("kozel_scores", "scoring", "templates", "tests", "tools")
_BIOME = ("node", ROOT / "node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings")
_TSC = ("node", ROOT / "node_modules/typescript/bin/tsc", "--pretty", "false")
_DJLINT = (sys.executable, "-m", "djlint")
_PHONES = ("node", ROOT / "tools/lint/phones/main.mjs")


def complaints_about(root: Path) -> list[str]:
    checks = (_check_exempt_list, _check_scripts_and_styles, _check_types, _check_phones, _check_templates)
    return [complaint for check in checks for complaint in check(root)]


def reformat(root: Path) -> None:
    """What cannot be mended by formatting is left for `complaints_about` to report."""
    if files := new_files(root, ".js", ".mjs", ".css"):
        _run(root, *_BIOME, "--write", *files)
    if files := new_files(root, ".html"):
        _run(root, *_DJLINT, "--reformat", *files)


def new_files(root: Path, *suffixes: str) -> list[str]:
    paths = (path for folder in _FOLDERS for path in (root / folder).rglob("*") if path.suffix in suffixes)
    return sorted({path.relative_to(root).as_posix() for path in paths} - EXEMPT)


def _check_exempt_list(root: Path) -> list[str]:
    """A name left on the list would exempt the next file that takes it."""
    gone = sorted(name for name in EXEMPT if not (root / name).exists())
    return [f"{name} is gone: take it off {EXEMPT_LIST.relative_to(ROOT)}." for name in gone]


def _check_scripts_and_styles(root: Path) -> list[str]:
    files = new_files(root, ".js", ".mjs", ".css")
    return _run(root, *_BIOME, "--max-diagnostics=none", *files) if files else []


def _check_types(root: Path) -> list[str]:
    """tsc checks whatever a new script imports, excluded or not, so exempt files' errors are dropped here."""
    # An error starts with its file's name, and goes on in indented lines.
    errors = [error for output in _run(root, *_TSC) for error in re.split(r"\n(?=\S)", output)]
    return [error for error in errors if error.partition("(")[0] not in EXEMPT]


def _check_phones(root: Path) -> list[str]:
    """Exempt files are shrunk like any other, so that part of the check covers them too."""
    found = faults_on_phones(root)
    too_new = [fault for fault in found["too_new"] if fault.partition(":")[0] not in EXEMPT]
    complaints = [f"{fault}: too new for iOS 13.4 or Chrome 80." for fault in too_new]
    if too_new:
        complaints.append(
            "If they can do without it, say how on the line above, in a comment: “Old phones: …”."
        )
    return complaints + [
        f"{fault}: shrinking changes this, so write it another way."
        for fault in found["changed_by_shrinking"]
    ]


def faults_on_phones(root: Path) -> dict[str, list[str]]:
    paths = sorted(path for path in (root / "scoring/static").rglob("*") if can_shrink(path.name))
    sources = {path.relative_to(root).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    files = [{"name": name, "source": text, "shrunk": shrink(name, text)} for name, text in sources.items()]
    printed = subprocess.check_output(_PHONES, cwd=root, input=json.dumps(files), encoding="utf-8")
    return dict(json.loads(printed))


def _check_templates(root: Path) -> list[str]:
    files = new_files(root, ".html")
    return _run(root, *_DJLINT, "--lint", "--check", *files) if files else []


def _run(root: Path, *command: str | Path) -> list[str]:
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
    return [(done.stdout + done.stderr).strip()] if done.returncode else []
