import argparse
import tempfile
from importlib import import_module
from pathlib import Path

from tools.server import Server

PARTS = [
    "history",
    "weight",
    "phone",
    "idle",
    "tables",
    "jobs",
    "files",
    "refusals",
    "restart",
    "tournaments",
    "postgres",
]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the shipped server over HTTP on loopback.")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    chosen = parser.parse_args().only
    settings = {"DJANGO_SETTINGS_MODULE": "tools.bench.settings"}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), settings=settings) as server:
        server.join_with_django()
        parts = import_module("tools.bench.parts")  # It imports models, which needs Django set up.
        print("| What | Figure | At most | |\n|---|---|---|---|")
        for part in chosen:
            getattr(parts, part)(server)


if __name__ == "__main__":
    main()
