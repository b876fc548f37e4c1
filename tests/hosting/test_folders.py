import ast
import errno
import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from scoring.core.errors import Refusal
from scoring.hosting.backup.writer import save_backup
from scoring.hosting.folders import data_folder, scratch_folder
from tools.server import ROOT


@pytest.fixture
def forbidden(tmp_path, monkeypatch):
    """A folder as Windows forbids one: it looks writable, and refuses whatever is made in it."""
    refused = []

    def refusing(make):
        def guarded(path, *arguments, **options):
            if isinstance(path, int) or not Path(path).is_relative_to(tmp_path):
                return make(path, *arguments, **options)
            refused.append(path)
            assert len(refused) < 10, "it keeps trying"
            raise PermissionError(errno.EACCES, "Access is denied")

        return guarded

    with monkeypatch.context() as patch:
        patch.setattr(os, "mkdir", refusing(os.mkdir))
        patch.setattr(os, "open", refusing(os.open))
        patch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        yield tmp_path


def test_a_backup_into_a_forbidden_folder_is_refused(forbidden):
    with pytest.raises(Refusal, match=r"Cannot write .*copy.gz: Access is denied"):
        save_backup(forbidden / "copy.gz")


def test_so_is_a_forbidden_data_folder(forbidden, settings):
    settings.DATA_DIR = forbidden
    with pytest.raises(Refusal, match=r"data folder .*: Access is denied"), data_folder():
        pass


def test_it_is_private_and_goes_with_its_contents(tmp_path):
    with scratch_folder(tmp_path) as folder:
        (folder / "draft").touch()
        assert os.name == "nt" or folder.stat().st_mode & 0o077 == 0
    assert list(tmp_path.iterdir()) == []


def test_nothing_gives_tempfile_a_folder():
    calls = [
        (path.name, node)
        for path in [*ROOT.glob("scoring/**/*.py"), *ROOT.glob("kozel_scores/**/*.py")]
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("tempfile.") in tempfile.__all__
    ]
    assert calls
    assert [name for name, call in calls if any(each.arg == "dir" for each in call.keywords)] == []
