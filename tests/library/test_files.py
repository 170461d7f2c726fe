import os
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from beachhead.catalogue import installed
from beachhead.files import formats
from beachhead.files.errors import InputError
from beachhead.importing.saved_army import save_army
from beachhead.library import naming, tidying
from beachhead.library.folder import Section, choose_folder, file_in, library_folder
from beachhead.library.index import Index
from beachhead.library.listing import list_library, own_scenarios
from beachhead.library.lists import Kept, add_list, keep_list, open_list
from beachhead.library.summaries import summarised
from beachhead.scenario.file import open_scenario
from beachhead.scenario.shipped import shipped_files
from tests.support import ROOT, army, tactical

NEW = Kept(None, None, "", "")


def squad(name="Marines", points=300, **fields):
    return replace(army(tactical("t", points), name=name), **fields)


def read(root):
    index = Index(root)
    index.scan()
    index.take(summarised(root, index.unread()))
    index.store()
    return index.entries


@pytest.fixture
def root():
    return library_folder()


def test_the_library_is_under_the_home_folder_and_knows_our_suffixes(root, own_user_folder):
    assert root.parent == own_user_folder
    assert [each.suffix for each in Section] == [
        formats.ARMY_SUFFIX,
        formats.SCENARIO_SUFFIX,
        formats.BATTLE_SUFFIX,
    ]


def test_names_are_safe_on_windows_and_never_replace_a_file(root):
    names = ["Orks", "ORKS", "Orks?", "CON", "../..", 'a<b>:"c".', ""]
    stems = [add_list(root, squad(name)).stem for name in names]
    assert stems == ["Orks", "ORKS (2)", "Orks (3)", "_CON", "Untitled", "a b c", "Untitled list"]
    assert sorted(entry.summary.name for entry in read(root).values()) == sorted(names)


@pytest.mark.parametrize(("limit", "verdict"), [(300, "unchecked"), (299, "illegal")])
def test_a_typed_list_is_judged_by_its_limit_alone(root, limit, verdict):
    add_list(root, squad(points_limit=limit))
    assert [entry.summary.verdict for entry in read(root).values()] == [verdict]


def test_a_roster_is_called_legal_only_if_its_game_is_here(root):
    for game in (installed.games()[0].name, "Another game"):
        add_list(root, squad(game, roster="<roster/>", game_system=game))
    verdicts = {entry.name == "Another game": entry.summary.verdict for entry in read(root).values()}
    assert verdicts == {False: "legal", True: "unchecked"}


def test_changes_made_outside_are_noticed_and_a_damaged_file_hides_no_other(root):
    edited, renamed, damaged, gone = (add_list(root, squad(name)) for name in "ABCD")
    read(root)
    before = edited.stat()
    edited.write_bytes(edited.read_bytes().replace(b"300", b"700"))
    os.utime(edited, ns=(before.st_atime_ns, before.st_mtime_ns + 1_000_000))
    (root / "Loose.BEACHHEAD-ARMY").write_bytes(renamed.read_bytes())
    (root / "Armies" / "Club").mkdir()
    renamed.rename(root / "Armies" / "Club" / "E.beachhead-army")
    damaged.write_bytes(damaged.read_bytes()[:90])
    gone.unlink()
    (root / "Armies" / "._A.beachhead-army").write_bytes(b"\0\5")
    found = {(e.stem, e.folder): (e.summary.points, e.summary.verdict) for e in read(root).values()}
    assert found == {
        ("A", ""): ("700", "unchecked"),
        ("E", "Club"): ("300", "unchecked"),
        ("Loose", ""): ("300", "unchecked"),
        ("C", ""): ("", "damaged"),
    }


@pytest.mark.parametrize(
    "spoil", [lambda text: text[:60], lambda text: text.replace('"300"', "[3]"), lambda _: "7"]
)
def test_the_index_is_only_a_cache(root, own_user_folder, spoil):
    add_list(root, squad())
    entries = read(root)
    assert Index(root).entries == entries
    cache = own_user_folder / "cache" / "library.json"
    cache.write_text(spoil(cache.read_text()))
    assert Index(root).entries == {}
    assert read(root) == entries


def test_a_duplicate_has_its_own_id_and_a_renamed_list_keeps_its(root):
    path = add_list(root, squad())
    its_id = open_list(path)[0].id
    copy = naming.duplicate(root, Section.ARMIES, path, "Second")
    renamed = naming.rename(root, read(root)[file_in(root, path)], "First")
    assert sorted(list_library(root).files) == ["Armies/First.beachhead-army", "Armies/Second.beachhead-army"]
    assert (open_list(renamed)[0].name, open_list(renamed)[0].id) == ("First", its_id)
    assert open_list(copy)[0].id not in ("", its_id)


def test_a_copied_scenario_keeps_its_comments_and_is_listed_by_name(root, tmp_path):
    original = tmp_path / "x.beachhead-scenario"
    original.write_text(
        "# Ask Sam\n" + shipped_files()["convoy"].read_text(encoding="utf-8"), encoding="utf-8"
    )
    copy = naming.duplicate(root, Section.SCENARIOS, original, "Our pass")
    assert "# Ask Sam" in copy.read_text(encoding="utf-8")
    assert open_scenario(copy).scenario.title == "Our pass"
    assert own_scenarios() == {"Our pass": copy}
    tidying.delete(root, read(root)[file_in(root, copy)])
    assert own_scenarios() == {}


def test_a_deleted_list_returns_to_its_folder_beside_one_that_took_its_name(root):
    folder = root / "Armies" / tidying.add_folder(root, Section.ARMIES, "Club/../2: May")
    assert folder == root / "Armies" / "Club" / "Untitled" / "2 May"
    path = add_list(root, squad(), folder)
    deleted = tidying.delete(root, read(root)[file_in(root, path)])
    add_list(root, squad(points=1), folder)
    restored = tidying.restore(root, deleted)
    assert restored == folder / "Marines (2).beachhead-army"
    assert (open_list(path)[0].points, open_list(restored)[0].points) == (1, 300)


def test_moving_the_library_takes_every_file_and_replaces_none(root, tmp_path):
    add_list(root, squad(), root / "Armies" / "Club")
    add_list(tmp_path, squad(points=5), tmp_path / "Armies" / "Club")
    tidying.move_library(root, tmp_path)
    assert library_folder() == tmp_path
    assert sorted(entry.summary.points for entry in read(tmp_path).values()) == ["300", "5"]
    assert list_library(root) == ({}, [])


def test_a_folder_that_cannot_be_written_is_not_chosen(root, tmp_path):
    path = add_list(root, squad())
    (tmp_path / "file").touch()
    for change in (choose_folder, lambda folder: tidying.move_library(root, folder)):
        with pytest.raises(InputError):
            change(tmp_path / "file" / "library")
    assert (library_folder(), open_list(path)[0].points) == (root, 300)


def test_a_library_that_has_vanished_is_not_made_again(tmp_path):
    with pytest.raises(InputError, match="cannot be found"):
        keep_list(tmp_path / "stick", squad(), NEW)
    assert not (tmp_path / "stick").exists()


def test_a_kept_list_is_named_after_itself_only_when_its_name_changes(root):
    kept, _ = keep_list(root, squad(), NEW)
    kept = kept._replace(path=kept.path.rename(kept.path.with_stem("My own name")))
    kept, _ = keep_list(root, squad(points=1), kept)
    assert kept.path.stem == "My own name"
    renamed, _ = keep_list(root, squad("Angels"), kept)
    assert (list(list_library(root).files), renamed.id) == (["Armies/Angels.beachhead-army"], kept.id)


def test_a_list_changed_elsewhere_is_kept_beside_ours(root):
    kept, _ = keep_list(root, squad(), NEW)
    save_army(squad(points=2), kept.path)
    ours, in_conflict = keep_list(root, squad(points=3), kept)
    assert in_conflict
    assert [open_list(each.path)[0].points for each in (kept, ours)] == [2, 3]


SAVING = """
import itertools, os, sys, time
from beachhead.library.folder import library_folder
from beachhead.library.lists import Kept, keep_list
from tests.support import army, tactical
kept = Kept(None, None, "", "")
def stall(*_):
    print("stalled", flush=True)
    time.sleep(60)
for n in itertools.count(1):
    if n == 3 and sys.argv[1]:
        setattr(os, sys.argv[1], stall)
    units = (tactical(f"t{i}", n) for i in range(20))
    kept, _ = keep_list(library_folder(), army(*units, name=f"List {n}"), kept)
    if n == 3:
        print("saving", flush=True)
"""


@pytest.mark.parametrize(("stall_in", "least"), [("fsync", 2), ("replace", 2), ("rename", 3), ("", 3)])
def test_a_kill_in_mid_save_leaves_one_whole_list(root, stall_in, least):
    with subprocess.Popen(
        [sys.executable, "-c", SAVING, stall_in], stdout=subprocess.PIPE, cwd=ROOT
    ) as saver:
        said = saver.stdout.readline().strip()
        time.sleep(0.05)
        saver.kill()
    assert said == (b"stalled" if stall_in else b"saving")
    (file,) = list_library(root).files
    saved = open_list(root / file)[0]
    version = int(saved.name.split()[1])
    assert (version >= least, saved.points) == (True, 20 * version)
