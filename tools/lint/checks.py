"""Runs the checks on every file that exempt.txt does not list. Each returns its complaints."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tools.bundles.build import BuildFailed, fresh_bundles
from tools.bundles.files import BUNDLES, STATIC, bundles_in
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


def complaints_about_bundles(root: Path) -> list[str]:
    """The tests' digest shows that nothing has changed since a build. This shows that the build was sound."""
    try:
        fresh = fresh_bundles(root)
    except BuildFailed as failure:
        return [str(failure)]
    differing = sorted({name for name, _content in fresh.items() ^ bundles_in(root / BUNDLES).items()})
    return [f"{BUNDLES}/{name} differs from a fresh build: run `make bundles`." for name in differing]


def reformat(root: Path) -> None:
    """What cannot be mended by formatting is left for `complaints_about` to report."""
    if files := new_files(root, ".js", ".mjs", ".css"):
        _run(root, *_BIOME, "--write", *files)
    if files := new_files(root, ".html"):
        _run(root, *_DJLINT, "--reformat", *files)


def new_files(root: Path, *suffixes: str) -> list[str]:
    paths = (path for folder in _FOLDERS for path in (root / folder).rglob("*") if path.suffix in suffixes)
    names = {path.relative_to(root).as_posix() for path in paths} - EXEMPT
    return sorted(name for name in names if not name.startswith(BUNDLES))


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
    """Exempt files are read too, since a new style may rely on one of theirs."""
    names = sorted(name for name in (*new_files(root, ".js", ".css"), *EXEMPT) if name.startswith(STATIC))
    files = [{"name": name, "source": (root / name).read_text(encoding="utf-8")} for name in names]
    printed = subprocess.check_output(_PHONES, cwd=root, input=json.dumps(files), encoding="utf-8")
    too_new = [fault for fault in json.loads(printed) if fault.partition(":")[0] not in EXEMPT]
    complaints = [f"{fault}: too new for iOS 13.4 or Chrome 80." for fault in too_new]
    if complaints:
        complaints.append(
            "If they can do without it, say how on the line above, in a comment: “Old phones: …”."
        )
    return complaints


def _check_templates(root: Path) -> list[str]:
    files = new_files(root, ".html")
    return _run(root, *_DJLINT, "--lint", "--check", *files) if files else []


def _run(root: Path, *command: str | Path) -> list[str]:
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8")
    return [(done.stdout + done.stderr).strip()] if done.returncode else []
