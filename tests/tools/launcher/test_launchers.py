import ast
import os
import shutil
import subprocess
import sys
import tomllib
import venv

import pytest

from tools.launcher import pythons
from tools.server import ROOT

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def double_click(checkout, *options, **variables):
    return subprocess.run(
        [checkout / "start-mac.command", *options],
        cwd="/",
        env=os.environ | {"PYTHON": ""} | variables,
        input="\n",
        capture_output=True,
        encoding="utf-8",
    )


def program(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@needs_a_shell
@pytest.mark.slow
def test_a_double_click_sets_up_once_and_starts_the_app(checkout):
    # The real pip takes long to install. This one is found first, and prints what it is to install.
    venv.create(checkout / ".venv", symlinks=True)
    (checkout / "pip.py").write_text("import sys\nprint(sys.argv[-1])\n")
    first = double_click(checkout, PYTHON=sys.executable)
    assert first.stdout == "requirements.txt\n['serve', '--open']\n"
    assert "Встановлюємо" in first.stderr
    assert first.returncode == 0

    failed = double_click(checkout, "--fail")
    assert failed.stderr == ""
    assert "Press Enter" in failed.stdout
    assert failed.returncode == 1

    made = subprocess.run(
        ["make", "-s", "run", "ARGS=--port 9"], cwd=checkout, capture_output=True, text=True
    )
    assert made.stdout == "['serve', '--port', '9']\n"
    assert "Installing" not in made.stderr


@needs_a_shell
def test_with_only_apples_stand_in_it_says_what_to_install_and_never_runs_that(checkout, tmp_path):
    folder = tmp_path / "bin"
    program(folder / "xcode-select", "exit 2")
    program(folder / "python3", f': > "{tmp_path}/offered Xcode"')
    for name in ("sh", "cat", "dirname"):
        (folder / name).symlink_to(shutil.which(name))
    finder = checkout / "tools/launcher/run.sh"  # This computer's own Homebrew must not be found.
    finder.write_text(finder.read_text(encoding="utf-8").replace("/opt/homebrew", "/none"), encoding="utf-8")
    done = double_click(checkout, PATH=str(folder))
    assert "потрібен Python 3.11" in done.stderr
    assert "needs Python 3.11" in done.stderr
    assert "Press Enter" in done.stdout
    assert not (tmp_path / "offered Xcode").exists()


@needs_a_shell
def test_apart_from_its_folder_it_says_to_unpack(checkout):
    shutil.rmtree(checkout / "tools")
    done = double_click(checkout)
    assert "Розпакуйте" in done.stdout
    assert done.returncode == 1


def test_pythons_are_sought_on_the_path_and_where_the_installer_puts_them(tmp_path, monkeypatch):
    wanted = ["bin/python3.12", "Programs/Python/Python313/python.exe"]
    for name in [*wanted, "bin/python3-config", "apple/python3", "apple/xcode-select"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setenv("PATH", os.pathsep.join(str(tmp_path / name) for name in ("apple", "gone", "bin")))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    found = [python for python in pythons.candidates() if tmp_path in python.parents]
    assert found == [tmp_path / name for name in wanted]


def test_it_asks_for_the_python_that_the_project_needs():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"][
        "requires-python"
    ]
    assert needed == ">={}.{}".format(*pythons.OLDEST)
    advice = (ROOT / "tools/launcher/no-python.txt").read_text(encoding="utf-8")
    assert advice.count(f"Python {needed.removeprefix('>=')} ") == 2


@pytest.mark.parametrize("path", sorted(ROOT.glob("tools/launcher/*.py")), ids=lambda path: path.name)
def test_python_3_6_can_load_it(path):
    tree = ast.parse(path.read_text(encoding="utf-8"), feature_version=(3, 6))
    # Those of a signature are evaluated, and `list[str]` or `str | None` would fail unless quoted.
    annotations = [node.annotation for node in ast.walk(tree) if isinstance(node, ast.arg)]
    annotations += [node.returns for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    assert [ast.unparse(each) for each in annotations if isinstance(each, ast.Subscript | ast.BinOp)] == []


def test_each_launcher_has_its_systems_line_endings():
    batch = (ROOT / "start-windows.bat").read_bytes()
    assert batch.startswith(b"@echo off\r\n")
    assert batch.count(b"\n") == batch.count(b"\r\n")
    assert b"\r" not in (ROOT / "start-mac.command").read_bytes()
