import errno
import os
import sys
from pathlib import Path

import pytest

from beachhead.files import writing
from beachhead.files.errors import InputError
from beachhead.files.writing import refuse_to_overwrite, safe_file_name, write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and permissions")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "battle"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize(
    ("owner", "step", "code", "message"),
    [
        (os, "fsync", errno.ENOSPC, "disk is full"),
        (Path, "open", errno.EACCES, "folder is read-only"),
        (Path, "open", errno.EROFS, "folder is read-only"),
        (Path, "replace", errno.EACCES, "Another program has the file open"),
    ],
)
def test_a_failed_save_says_why_and_leaves_only_the_old_file(old, monkeypatch, owner, step, code, message):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(writing, "_PAUSES", (0,))
        patch.setattr(owner, step, fail)
        with pytest.raises(InputError, match=message):
            write_atomically(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_read_only_file_is_not_swapped_away(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(InputError, match="file is read-only"):
        write_atomically(old, b"new")
    assert old.read_bytes() == b"old"


@posix_only
def test_links_and_permissions_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_folders_are_made_only_on_request(tmp_path):
    path = tmp_path / "new" / "battle"
    with pytest.raises(InputError, match="folder does not exist"):
        write_atomically(path, b"new")
    write_atomically(path, b"new", make_folders=True)
    assert path.read_bytes() == b"new"
    with pytest.raises(InputError, match="is a folder"):
        write_atomically(path.parent, b"new")


def test_an_input_is_known_under_another_name(old):
    os.link(old, other := old.with_name("other"))
    refuse_to_overwrite(old.with_name("new"), [old])
    with pytest.raises(InputError, match="also an input"):
        refuse_to_overwrite(other, [old])


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Gull Point", "Gull Point.pdf"),
        ('../Da <Boyz>: "Größer"?\n', "Da Boyz Größer.pdf"),
        ("nul", "_nul.pdf"),
        (" ... ", "Untitled.pdf"),
        ("隊" * 500, "隊" * 40 + ".pdf"),
    ],
    ids=["plain", "signs", "reserved", "nothing", "long"],
)
def test_file_names_from_titles(title, name):
    assert safe_file_name(title, ".pdf") == name
