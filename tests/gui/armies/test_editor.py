from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtTest import QTest

from beachhead.army import Characteristic, Kind, ModelTrait, Profile, Role, Rule, UnitTrait
from beachhead.battle.storage.battle_file import open_battle
from beachhead.battle.values import Battle, with_side
from beachhead.gui.armies.unit_tree import KIND, Selected
from beachhead.importing.reading import read_army
from tests.gui.battles import planned, unplanned
from tests.gui.driving import click, click_row, find, retype, settle
from tests.gui.sharing.sharing import share
from tests.support import army, unit

CTRL = Qt.KeyboardModifier.ControlModifier


class Desk:
    """The attacker's editor in a real window."""

    def __init__(self, window):
        self.window = window
        self.page = window.go_to("armies").page
        self.page.show_models()
        self.editor, self.header = self.page.editor, self.page.header.ui
        self.tree = self.editor.ui.tree
        self.unit, self.model = self.editor.unit_fields.ui, self.editor.model_fields.ui

    @property
    def army(self):
        return self.window.document.battle.attacker.army

    def choose(self, name):
        row = self.tree.findItems(name, Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive)[0]
        click_row(self.tree, self.tree.indexFromItem(row))

    def drop(self, name, on, height):
        """Drag one row to another; `height` is 0 at its top and 1 at its foot."""
        self.choose(name)
        row = self.tree.findItems(on, Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive)[0]
        rect, dragged = self.tree.visualItemRect(row), QMimeData()
        spot = QPointF(rect.center().x(), rect.top() + height * rect.height())
        how = (Qt.DropAction.MoveAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        self.tree.dropEvent(QDropEvent(spot, *how))

    def press(self, caption):
        click(find(self.window, caption))


def attacking_with(*units):
    return with_side(Battle(), Role.ATTACKER, army=army(*units))


@pytest.fixture
def desk(open_window):
    return Desk(open_window(planned()))


def test_an_army_is_typed_in_from_nothing(open_window):
    desk = Desk(open_window(Battle()))
    desk.press("Type it in")
    assert desk.unit.name.hasFocus()
    retype(desk.unit.name, "Boyz <b>& Co")
    retype(desk.model.points, "12")
    retype(desk.model.count, "10")
    desk.press("Infiltrator")
    desk.press("Add model")
    retype(desk.window.focusWidget(), "Nob")
    desk.press("Sergeant")
    retype(desk.model.wargear, "Axe, Pistol")
    [boyz] = desk.army.units
    assert (boyz.name, boyz.traits, len(boyz.models)) == ("Boyz <b>& Co", (UnitTrait.INFILTRATOR,), 11)
    assert boyz.points == 120
    nob = boyz.models[-1]
    assert (nob.name, nob.traits, nob.wargear) == ("Nob", (ModelTrait.SERGEANT,), ("Axe", "Pistol"))


def test_one_model_of_a_group_is_changed_alone(desk):
    desk.choose("Trooper")
    desk.press("Comm-link")
    assert sum(ModelTrait.COMM_LINK in model.traits for model in desk.army.units[0].models) == 1
    assert desk.tree.selected == Selected("tacticals", ("tacticals.2",))


def test_units_are_duplicated_moved_and_removed_from_the_keyboard(desk):
    desk.choose("Captain")
    QTest.keyClick(desk.tree, Qt.Key.Key_D, CTRL)
    copy = desk.tree.selected.unit
    for _ in range(3):
        QTest.keyClick(desk.tree, Qt.Key.Key_Up, CTRL)
    assert list(desk.army.unit_by_id) == [copy, "tacticals", "captain"]
    QTest.keyClick(desk.tree, Qt.Key.Key_Delete)
    assert list(desk.army.unit_by_id) == ["tacticals", "captain"]


def test_a_group_moves_past_its_neighbour(desk):
    desk.choose("Sergeant")
    desk.press("Move down")
    assert [model.name for model in desk.army.units[0].models][6:9] == ["Trooper", "Sergeant", "Heavy"]
    desk.press("Move up")
    assert desk.army.units == planned().attacker.army.units


def test_removing_a_seated_model_says_what_was_lost(desk):
    desk.choose("Heavy")
    desk.press("Remove")
    assert desk.window.toast.isVisible()
    assert "Boat" in desk.window.toast.label.text()


def test_a_character_joins_a_squad(desk):
    desk.choose("Captain")
    QTest.keyClick(desk.unit.attached, Qt.Key.Key_Down)
    assert desk.army.unit_by_id["captain"].attached_to == "tacticals"


def test_a_vehicle_is_given_a_capacity(open_window):
    desk = Desk(open_window(attacking_with(unit("falcon", "skimmer"))))
    retype(desk.model.capacity, "6")
    assert desk.army.units[0].models[0].capacity == 6


@pytest.mark.parametrize(("caption", "kind"), [("Monster", Kind.MONSTER), ("Confirm", Kind.TROOPER)])
def test_a_guess_shows_with_its_reason_and_one_click_settles_it(open_window, caption, kind):
    ogre = unit("ogre", "trooper")
    ogre = replace(ogre, models=(replace(ogre.models[0], guessed=True, reason="Nothing says what it is."),))
    desk = Desk(open_window(attacking_with(ogre)))
    assert desk.tree.topLevelItem(0).text(KIND) == "trooper?"
    assert "Nothing says what it is." in desk.model.reason.text()
    desk.press(caption)
    [model] = desk.army.units[0].models
    assert (model.kind, model.guessed) == (kind, False)
    assert not desk.editor.ui.guesses.isVisible()


def test_rows_are_pasted_and_bad_ones_refused(desk, answers):
    QGuiApplication.clipboard().setText("Unit\tCount\tKind\tPoints\nBikers\t3\tbike\t90\n")
    desk.press("Paste a list or rows")
    assert (desk.army.units[-1].name, desk.army.points) == ("Bikers", 490)
    QGuiApplication.clipboard().setText("Unit\tCount\nBikers\tlots\n")
    desk.press("Paste a list or rows")
    assert "lots" in answers.told[0]
    assert desk.army.points == 490


@pytest.mark.parametrize("caption", ["Beachhead army", "Spreadsheet"])
def test_an_army_saved_alone_reads_back(desk, answers, qtbot, tmp_path, caption):
    answers.files.append(tmp_path / "army")
    share(desk.page, caption, "save_button")
    settle(qtbot, desk.window)
    read = read_army(tmp_path / "army").army
    assert (read.name, read.points, len(read.model_by_id)) == ("Marines", 400, 11)


def test_a_name_still_being_typed_is_saved(desk, answers, tmp_path):
    desk.header.name.setFocus()
    QTest.keyClicks(desk.header.name, " ahoy")
    typed = desk.header.name.text().strip()
    answers.files.append(tmp_path / "battle.beachhead")
    QTest.keyClick(desk.header.name, Qt.Key.Key_S, CTRL)
    assert "ahoy" in typed
    assert open_battle(tmp_path / "battle.beachhead").battle.attacker.army.name == typed


def test_markup_in_a_list_stays_text(open_window):
    profile = Profile("<i>Gun", "Weapon", (Characteristic("Range", "<12"),))
    desk = Desk(
        open_window(attacking_with(unit("u", "tank", profiles=(profile,), rules=(Rule("A&amp;B", "<br>"),))))
    )
    assert {"<i>Gun", "<12", "A&amp;B", "<br>"} <= set(desk.editor.ui.stats.toPlainText().split())


def test_one_click_swaps_sides(desk):
    desk.press("Swap sides for the return match")
    assert desk.army.name == "Guard"


def test_the_hidden_side_cannot_be_reached(open_window):
    window = open_window(unplanned())
    window.document.show_only(Role.DEFENDER)
    step = window.go_to("armies")
    step.show_side(Role.ATTACKER)
    window.ui.swap_action.trigger()
    assert step.page.header.ui.name.text() == "Guard"
    assert "Marines" not in step.cards[Role.ATTACKER].accessibleName()


@pytest.mark.parametrize(
    ("moved", "on", "height", "order"),
    [("A", "B", 0.8, "bac"), ("A", "B", 0.2, "abc"), ("C", "A", 0.2, "cab"), ("B", "B", 0.8, "abc")],
)
def test_a_unit_is_dragged_to_another_place_in_the_list(open_window, moved, on, height, order):
    desk = Desk(open_window(attacking_with(*(unit(name, "character") for name in "abc"))))
    desk.drop(moved, on, height)
    assert "".join(desk.army.unit_by_id) == order
    assert desk.tree.topLevelItemCount() == 3


def test_models_are_dragged_within_their_unit_and_keep_their_seats(desk):
    row, before = desk.tree.topLevelItem(0), desk.window.document.battle.attacker
    first, last = row.child(0), row.child(row.childCount() - 1)
    moving = first.selected.models
    desk.drop(first.text(0), last.text(0), 0.8)
    assert tuple(model.id for model in desk.army.units[0].models[-len(moving) :]) == moving
    assert desk.window.document.battle.attacker.craft == before.craft


def test_the_points_limit_is_set_and_cleared(desk):
    retype(desk.header.limit, "1500")
    assert desk.army.points_limit == 1500
    retype(desk.header.limit, "0")
    assert (desk.army.points_limit, desk.header.limit.text()) == (None, "no limit")


def test_an_editor_with_no_units_shows_no_fields_and_says_what_to_do(open_window):
    desk = Desk(open_window(attacking_with(unit("hero", "character"))))
    desk.press("Remove")
    assert (desk.editor.unit_fields.isHidden(), desk.editor.model_fields.isHidden()) == (True, True)
    assert "Add unit" in desk.editor.ui.models_hint.text()
