"""Where the sources and the bundles are, and whether they still match. None of this needs Node."""

import hashlib
from pathlib import Path

STATIC = "scoring/static"
BUNDLES = f"{STATIC}/bundles"
DIGEST = f"{BUNDLES}/digest.txt"

_SCRIPTS = f"{STATIC}/js/**/*.js"
# The lock file stands for esbuild, and for any package that a script imports.
_INPUTS = (_SCRIPTS, f"{STATIC}/css/**/*.css", "tools/bundles/*.py", "package.json", "package-lock.json")


def source_scripts(root: Path) -> list[Path]:
    return sorted(root.glob(_SCRIPTS))


def bundles_in(folder: Path) -> dict[str, bytes]:
    return _contents(folder, "**/*.js", "**/*.css", "*.json")


def digest_of(root: Path) -> bytes:
    """Of the bundles and of all that they are built from."""
    files = sorted((_contents(root, *_INPUTS) | bundles_in(root / BUNDLES)).items())
    return f"{hashlib.sha256(repr(files).encode()).hexdigest()}\n".encode()


def are_stale(root: Path) -> bool:
    return not (root / DIGEST).exists() or _read(root / DIGEST) != digest_of(root)


def _contents(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): _read(path) for path in paths}


def _read(path: Path) -> bytes:
    """The same with Windows' line endings."""
    return path.read_bytes().replace(b"\r\n", b"\n")
