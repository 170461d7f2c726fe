"""What must hold on every page and in every dialog of the window."""

import re
from dataclasses import fields, is_dataclass, replace
from xml.sax.saxutils import quoteattr

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QAbstractButton, QLabel

from beachhead.battle.values import Battle
from beachhead.gui import look
from beachhead.gui.widgets.empty import EmptyState
from beachhead.gui.window.tabs import TABS
from tests.gui.audit import faults
from tests.gui.audit.faults import MARKUP, in_view
from tests.gui.audit.walk import come_to_rest, full_battle, stops

_WORDS = {"name", "title", "notes", "objective", "game_length", "house_rules", "faction", "reason", "text"}


def expect_none(window, *searches, dialogs=True):
    """Each fault is told once, with the first stop that has it."""
    first = {}
    for name, front in stops(window, dialogs=dialogs):
        for fault in (fault for search in searches for fault in search(front)):
            first.setdefault(fault, name)
    assert not first, "\n".join(f"{name}: {fault}" for fault, name in first.items())


def with_markup(value, name=""):
    """A roster gets custom names, so that it still opens in the builder."""
    if name == "roster" and value:
        bare = re.sub(r' customName="[^"]*"', "", value)
        return re.sub("<(selection|force) ", rf"<\1 customName={quoteattr(MARKUP)} ", bare)
    if is_dataclass(value):
        return replace(value, **{f.name: with_markup(getattr(value, f.name), f.name) for f in fields(value)})
    if isinstance(value, tuple):
        return tuple(with_markup(each, name) for each in value)
    return MARKUP if isinstance(value, str) and name in (*_WORDS, "wargear") else value


@pytest.fixture
def large_font(qapp):
    usual = qapp.font()
    qapp.setFont(QFont(usual.family(), 14))
    look.apply(qapp, "light")
    yield
    qapp.setFont(usual)
    look.apply(qapp, "light")


def test_every_page_fits_and_can_be_worked_by_keyboard(open_window):
    window = open_window(full_battle())
    expect_none(window, faults.clipped, faults.unnamed, faults.clashes, faults.tab_faults)


def test_every_page_fits_in_large_type(large_font, open_window):
    expect_none(open_window(full_battle()), faults.clipped)


@pytest.mark.parametrize("width", range(1100, 1400, 40))
def test_every_step_keeps_its_tab_in_view_in_large_type(large_font, open_window, width):
    window = open_window()
    window.resize(width, 720)
    window.start_on(Battle())
    come_to_rest(window)
    tabs = window.workspace.ui.steps
    assert tabs.sizeHint().width() <= tabs.width()


def test_no_name_is_read_as_markup_or_as_a_shortcut(open_window):
    window = open_window(full_battle())
    window.document.apply(f"Rename {MARKUP}", with_markup)
    window.document.notice.emit(MARKUP)
    assert sum(MARKUP in text for _, text in faults.texts_shown(window)) > 5
    expect_none(window, faults.misread)


def test_the_searches_find_faults_that_are_planted(open_window):
    window = open_window(Battle())
    swap = window.go_to("armies").ui.swap_button
    swap.setFixedWidth(30)
    swap.setText(f"&File {MARKUP}")
    window.workspace.ui.viewer_box.setAccessibleName("")
    swap.setFocusPolicy(type(swap.focusPolicy()).NoFocus)
    come_to_rest(window)
    for search in (faults.clipped, faults.unnamed, faults.clashes, faults.tab_faults, faults.misread):
        assert list(search(window)), search.__name__


def test_every_step_of_an_empty_battle_says_what_to_do_next(open_window):
    window = open_window(Battle())
    for tab in TABS:
        window.go_to(tab.key)
        come_to_rest(window)
        assert not [*faults.clipped(window), *faults.unnamed(window), *faults.tab_faults(window)], tab.key
        if tab.key == "table":
            assert any("Press Add" in label.text() for label in in_view(window, QLabel))
        elif tab.key != "options":
            advice = in_view(window, EmptyState)
            assert advice, tab.key
            for each in advice:
                assert each.text.text()
                assert any(button.isVisible() for button in each.findChildren(QAbstractButton))
