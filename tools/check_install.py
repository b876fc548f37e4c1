"""Installs the project outside the checkout, from a wheel and from its git URL, and uses each."""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tools.server import ROOT, Server, environment


def check(source: str, programs: Path, folder: Path) -> None:
    """Leaves the dependencies installed, for the next source."""
    folder.mkdir()
    pip: list[str | Path] = [programs / "python", "-m", "pip", "-q"]
    subprocess.run([*pip, "install", "--no-compile", "-c", ROOT / "requirements.txt", source], check=True)
    _check_pocket(programs / "kozel", folder)
    with Server(
        folder / "data", [str(programs / "kozel")], cwd=folder, settings={"PYTHONPATH": ""}
    ) as server:
        home = _fetch(server, "/")
        files = re.findall(r'/static/[^" ]+', home)
        if "Хто грає?" not in home or not files or not all(_fetch(server, path) for path in files):
            sys.exit(f"Installed from {source}, the app lacks its translations or static files.")
        server.command("tally", str(ROOT / "tests/examples/rules.json"))
    subprocess.run([*pip, "uninstall", "--yes", "kozel-scores"], check=True)
    print(f"Installed from {source}: the home page is in Ukrainian, and its {len(files)} files are served.")


def _check_pocket(kozel: Path, folder: Path) -> None:
    variables = environment(folder / "data", PYTHONPATH="")
    subprocess.run([kozel, "pocket", "site"], check=True, cwd=folder, env=variables)
    page = (folder / "site" / "index.html").read_text(encoding="utf-8")
    script = re.findall(r'src="([^"]+)"', page)[0]
    if "Хто грає?" not in page or not (folder / "site" / script).is_file():
        sys.exit("The installed app writes a pocket edition that lacks its translations or its script.")
    if list(folder.glob("data/*.sqlite3")):
        sys.exit("Writing the pocket edition made a database.")


def _fetch(server: Server, path: str) -> str:
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.port}{path}") as response:
        return str(response.read().decode(errors="replace"))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(
            [sys.executable, "-m", "build", "-o", folder, ROOT], check=True, stdout=subprocess.DEVNULL
        )
        venv.create(folder / "venv", with_pip=True)
        programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        check(str(next(folder.glob("*.whl"))), programs, folder / "wheel")
        check(f"git+{ROOT.as_uri()}", programs, folder / "git")


if __name__ == "__main__":
    main()
