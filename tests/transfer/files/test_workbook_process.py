"""The process that reads a workbook: its limits, and that nothing of it is left behind."""

import io
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil
import pytest
from django.utils import translation
from openpyxl import load_workbook

from scoring import limits
from scoring.transfer.files import workbook_process
from scoring.transfer.files.faults import BadFile
from tests.transfer.books import sheets
from tests.transfer.in_and_out import take_out, workbook
from tests.transfer.swollen import SHEET, WORKBOOK, tampered
from tools.server import ROOT

MEMORY, TIME = "takes too much memory", "takes too long"
FILLING = "import time; held = b'x' * 250_000_000; time.sleep(600)"
NO_CORE = "import sys\nif sys.platform != 'win32': import resource as r; r.setrlimit(r.RLIMIT_CORE, (0, 0))\n"


@pytest.fixture
def use_reader(tmp_path, monkeypatch):
    def use(program):
        (tmp_path / "other_reader.py").write_text(program, encoding="utf-8")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.setattr(workbook_process, "_PROGRAM", "other_reader")

    return use


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_an_abort_is_a_refusal_in_silence(use_reader, capfd):
    use_reader(NO_CORE + "import os; os.write(2, b'memory allocation failed'); os.abort()")
    with pytest.raises(BadFile, match=MEMORY):
        sheets(WORKBOOK)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("error", "words"), [("MemoryError", MEMORY), ("type('PanicException', (BaseException,), {})", "damaged")]
)
def test_what_calamine_raises_is_a_refusal(use_reader, error, words):
    use_reader(
        "import runpy, python_calamine\n"
        "class Failing:\n"
        f"    def from_path(path): raise {error}\n"
        "python_calamine.CalamineWorkbook = Failing\n"
        "runpy.run_module('scoring.transfer.files.workbook_main', run_name='__main__')"
    )
    with pytest.raises(BadFile, match=words):
        sheets(WORKBOOK)


@pytest.mark.parametrize(
    "program", ["while True: pass", "import time; time.sleep(600)"], ids=["busy", "stuck"]
)
def test_a_reader_that_does_not_end_is_stopped(use_reader, monkeypatch, program):
    monkeypatch.setattr(limits, "READER_SECONDS", 0.1)
    use_reader(program)
    with pytest.raises(BadFile, match=TIME):
        sheets(WORKBOOK)


def test_the_child_of_a_launcher_is_watched_and_killed(use_reader, tmp_path):
    noted = tmp_path / "pid"
    child = f"import os, pathlib; pathlib.Path({str(noted)!r}).write_text(str(os.getpid())); {FILLING}"
    use_reader(f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])")
    with pytest.raises(BadFile, match=MEMORY):
        sheets(WORKBOOK)
    wait_until(lambda: has_ended(int(noted.read_text())))


def test_a_reader_that_cannot_start_does_not_blame_the_file(use_reader):
    use_reader("import no_such_library")
    with pytest.raises(RuntimeError, match="no_such_library"):
        sheets(WORKBOOK)


def test_it_imports_nothing_from_the_current_folder_and_leaves_no_file(tmp_path, monkeypatch):
    (tmp_path / "python_calamine.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert sheets(workbook(S=[["a"]]))["S"] == {1: "a"}
    assert [path.name for path in tmp_path.iterdir()] == ["python_calamine.py"]


def test_it_loads_no_django():
    script = "import sys, scoring.transfer.files.workbook_main; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="a launcher stands between the processes")
@pytest.mark.slow
def test_it_ends_and_clears_up_when_its_parent_is_killed(tmp_path):
    book = tmp_path / "scratch/book.xls"
    book.parent.mkdir()
    os.mkfifo(book)  # Opening it waits for ever.
    script = (
        "import sys, pathlib; from scoring.transfer.files.workbook_process import Bounds, run_reader;"
        "run_reader(pathlib.Path(sys.argv[1]), Bounds(1, 1, 1, 1, []))"
    )
    with psutil.Popen([sys.executable, "-c", script, book], cwd=ROOT) as parent:
        [reader] = wait_until(parent.children)
        parent.kill()
    wait_until(lambda: has_ended(reader.pid))
    assert not book.parent.exists()


def with_huge_third_sheet(titles):
    content = workbook(**{title: [["a"]] for title in titles}, Last=[["c"]])
    book = load_workbook(io.BytesIO(content))
    del book["Sheet"]
    book.save(saved := io.BytesIO())
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    return tampered(SHEET.replace("1", "3"), b"</sheetData>", far, saved.getvalue())


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_rounds_of_our_own_export_are_passed_over(league, language):
    with translation.override(language):
        titles = list(sheets(take_out(league, "xlsx")))
    assert list(sheets(with_huge_third_sheet(titles)).values()) == [{1: "a"}, {1: "a"}, {}, {1: "c"}]


def test_no_other_sheet_is():
    with pytest.raises(BadFile, match=MEMORY):
        sheets(with_huge_third_sheet(["May", "June", "Rounds"]))
