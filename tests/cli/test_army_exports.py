import shutil

import pytest

from beachhead.exporting.forms import Form
from beachhead.importing.reading import read_army
from beachhead.importing.saved_army import save_army
from tests.exporting.armies import built
from tests.sheets.printed import pages_of
from tests.support import LISTS

LIST = LISTS / "dark-angels.csv"


@pytest.mark.parametrize("form", Form)
def test_the_ending_chooses_the_form(run, tmp_path, form):
    path = tmp_path / f"LIST{form.upper()}"
    assert run("army", str(LIST), "--export", str(path))[0] == 0
    if form in (Form.HTML, Form.BBCODE):
        assert path.read_text("utf-8").startswith("<!DOCTYPE" if form is Form.HTML else "[b]")
    else:
        assert read_army(path).army.points == read_army(LIST).army.points


def test_short_and_notes(run, tmp_path):
    save_army(built(), source := tmp_path / "reds.beachhead-army")
    for flags, wanted in (((), (True, False)), (("--short", "--notes"), (False, True))):
        run("army", str(source), "--export", str(path := tmp_path / "reds.txt"), *flags)
        assert tuple(word in path.read_text("utf-8") for word in ("Rifle", "ridge")) == wanted


def test_an_export_replaces_neither_its_input_nor_a_saved_army(run, tmp_path):
    source, saved = tmp_path / "list.csv", tmp_path / "saved.txt"
    shutil.copy(LIST, source)
    save_army(built(), saved)
    for path in (source, saved):
        before = path.read_bytes()
        status, _, errors = run("army", str(source), "--export", str(path))
        assert (status, path.read_bytes()) == (2, before)
        assert "would be lost" in " ".join(errors.split())


def test_an_unknown_ending_is_refused(run, tmp_path):
    status, _, errors = run("army", str(LIST), "--export", "list.doc")
    assert (status, ".bbcode" in errors, (tmp_path / "list.doc").exists()) == (2, True, False)


def test_cards_are_printed_for_a_list_and_not_with_a_packs_choices(run, tmp_path):
    assert run("print", str(LIST), "-o", "cards.pdf", "--cards")[0] == 0
    assert "Tactical Squad" in " ".join(pages_of((tmp_path / "cards.pdf").read_bytes()))
    assert run("print", str(LIST), "-o", "cards.pdf", "--cards", "--only", "rules")[0] == 2
    assert run("print", "siege", "-o", "cards.pdf", "--cards")[0] == 2
