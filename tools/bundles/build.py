import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from tools.bundles.entries import BUILDS, Build
from tools.bundles.files import BUNDLES, DIGEST, STATIC, bundles_in, digest_of
from tools.bundles.messages import Message, messages_of_scripts
from tools.server import ROOT

_OPTIONS = (
    "--bundle",
    "--outbase=.",
    "--charset=utf8",
    "--log-level=warning",
    "--tsconfig-raw={}",  # tsconfig.json is for the type check alone.
)


class BuildFailed(Exception):
    pass


def find_esbuild() -> str | None:
    return shutil.which("node") and shutil.which("esbuild", path=ROOT / "node_modules/.bin")


def rebuild(root: Path) -> None:
    """A failed build leaves the bundles as they were."""
    old, new = bundles_in(root / BUNDLES), fresh_bundles(root)
    for name in old.keys() - new.keys():
        (root / BUNDLES / name).unlink()
    for name, content in new.items() - old.items():
        (root / BUNDLES / name).parent.mkdir(parents=True, exist_ok=True)
        (root / BUNDLES / name).write_bytes(content)
    (root / DIGEST).write_bytes(digest_of(root))


def fresh_bundles(root: Path) -> dict[str, bytes]:
    messages: dict[str, list[Message]] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for build in BUILDS:
            messages |= messages_of_scripts(root / STATIC, run_esbuild(build, root / STATIC, folder))
        listing = json.dumps(messages, ensure_ascii=False, indent=1, sort_keys=True)
        return bundles_in(folder) | {"messages.json": f"{listing}\n".encode()}


def run_esbuild(build: Build, sources: Path, output: Path) -> dict[str, Any]:
    """Returns esbuild's metafile. A warning fails it too, since some are of code that old phones lack."""
    if not (esbuild := find_esbuild()):
        raise BuildFailed("Building scripts and styles needs Node.js with npm. Then run `make bundles`.")
    with tempfile.TemporaryDirectory() as folder:
        metafile = Path(folder, "metafile.json")
        places = (f"--outdir={output}", f"--metafile={metafile}")
        command = [esbuild, *_OPTIONS, *places, *build.options, *build.entries]
        # So that a copy of the sources finds the packages too.
        environment = os.environ | {"NODE_PATH": str(ROOT / "node_modules")}
        done = subprocess.run(command, cwd=sources, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode or done.stderr:
            raise BuildFailed(done.stderr)
        return dict(json.loads(metafile.read_bytes()))
