import argparse
import subprocess
import sys
from contextlib import suppress

from tools.bundles.build import find_esbuild
from tools.server import ROOT, environment, set_up_django

DATA_FOLDER = ROOT / ".dev-data"
HOST = "127.0.0.1"  # Debug pages show the settings and the source, so no other machine is let in.


def main() -> None:
    parser = argparse.ArgumentParser(description="Serves a sample league, and reloads when the code changes.")
    parser.add_argument("--port", type=int, default=8102, help="default: %(default)s")
    port = parser.parse_args().port
    set_up_django(environment(DATA_FOLDER, DJANGO_SETTINGS_MODULE="tools.dev.settings"))
    print(f"The sample league, as its owner: http://{HOST}:{port}{_sample_league_link(port)}")
    if not find_esbuild():
        print("Node.js or esbuild is missing, so the committed bundles are served.")
        print("An edited script or style will not show.")
    print(f"Data folder: {DATA_FOLDER}", flush=True)
    # Django's own entry point, unlike manage.py, outlives a syntax error and reloads once it is mended.
    command = [sys.executable, "-m", "django", "runserver", "--nostatic", f"{HOST}:{port}"]
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command, cwd=ROOT))


def _sample_league_link(port: int) -> str:
    """Makes the league if it is not there. These imports need Django set up."""
    from scoring.demo.sample_league import make_demo
    from scoring.hosting.database.preparing import prepare_database
    from scoring.hosting.network.address import note_listening
    from scoring.models import League

    prepare_database()
    note_listening(HOST, port)
    league = League.objects.filter(is_demo=True).first() or make_demo(200)
    return league.links["owner"]


if __name__ == "__main__":
    main()
