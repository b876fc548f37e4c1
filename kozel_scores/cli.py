"""The `kozel` program."""

import io
import os
import sys
from contextlib import suppress
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["--version"]:
        print(version("kozel-scores"))
    elif arguments in (["-h"], ["--help"], ["help"]):
        _list_commands()
    elif not arguments or arguments[0].startswith("-"):
        run_django(["kozel", "serve", *arguments])
    else:
        run_django(["kozel", *arguments])


def run_django(argv: list[str]) -> None:
    _set_up()
    if argv[1:2] in (["migrate"], ["runserver"]):
        # Django's own commands do not make the folder that SQLite needs.
        with suppress(OSError):
            settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        execute_from_command_line(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _set_up() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kozel_scores.settings")
    for stream in (sys.stdout, sys.stderr):
        # On Windows, redirected output is otherwise in a code page that may lack Cyrillic.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def _list_commands() -> None:
    _set_up()
    print("usage: kozel [COMMAND] [--help]\n")
    for name, app in sorted(get_commands().items()):
        if app in ("kozel_scores", "scoring"):
            print(f"  {name:10} {load_command_class(app, name).help}")
