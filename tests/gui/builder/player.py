"""Building a force by clicks, as a player does."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from beachhead.army import Role
from beachhead.gui.background import Worker
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.builder.rows import Form
from tests.gui.driving import click, click_row, find, retype


def wait(window):
    for _ in range(6000):
        QTest.qWait(5)
        if not any(worker.busy for worker in window.findChildren(Worker)):
            return
    raise AssertionError("The background work never ended.")


def shown(window, kind):
    (dialog,) = (one for one in window.findChildren(kind) if one.isVisible())
    return dialog


def texts(view):
    return [line.row.text for line in view.lines]


def place_of(view, text, under=-1, nth=0):
    """The line with this text, among those inside the line `under`. The least deep comes first."""
    found = []
    for place in range(under + 1, len(view.lines)):
        if under >= 0 and view.lines[place].depth <= view.lines[under].depth:
            break
        if view.lines[place].row.text == text:
            found.append(place)
    assert found, f"No {text!r} in {texts(view)[under + 1 :]}"
    return sorted(found, key=lambda place: view.lines[place].depth)[nth]


def press(view, place, part="text"):
    index = view.model().index(place)
    view.scrollTo(index)
    spot = view.visualRect(index).topLeft() + getattr(view.parts(place), part).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def choose_action(menu, start):
    (action,) = (one for one in menu.actions() if one.text().startswith(start) and one.isVisible())
    menu.popup(QPoint())
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())


class Player:
    def __init__(self, window, role=Role.ATTACKER):
        self.window, self.role = window, role
        self.step = window.go_to("armies")
        click(self.step.cards[role])
        self.side = self.step.page

    @property
    def page(self):
        return self.side.roster_pages.page

    @property
    def army(self):
        return self.window.document.battle.side(self.role).army

    @property
    def options(self):
        return self.page.details.ui.options

    @property
    def units(self):
        return self.page.units

    def start(self, faction, points, game=None):
        click(find(self.side, "Build a force…"))
        return self.pick_force(faction, points, game)

    def pick_force(self, faction, points=None, game=None):
        ui = shown(self.window, NewForceDialog).ui
        wait(self.window)
        if game:
            ui.game.setCurrentIndex(ui.game.findText(game, Qt.MatchFlag.MatchContains))
        click_row(
            ui.factions,
            ui.factions.indexFromItem(ui.factions.findItems(faction, Qt.MatchFlag.MatchContains)[0]),
        )
        if points:
            ui.limit.selectAll()
            QTest.keyClicks(ui.limit, str(points))
        click(ui.start_button)
        wait(self.window)
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        return self

    def add(self, name, *choices):
        offers = self.page.offers.list
        places = (
            n for n, line in enumerate(offers.lines) if line.row.form is Form.OFFER and line.row.text == name
        )
        place = next(places, None)
        assert place is not None, texts(offers)
        press(offers, place, "more")
        for choice in choices:
            self.take(*choice) if isinstance(choice, tuple) else self.take(choice)

    def line(self, path):
        """Unfolds the way to "Weapons > Power Sword"."""
        place = -1
        *way, last = path.split(" > ")
        for text in way:
            place = place_of(self.options, text, place)
            line = self.options.lines[place]
            if line.row.folded is not None and not line.is_open:
                press(self.options, place)
        return place_of(self.options, last, place)

    def row(self, path):
        place = self.line(path)
        return self.options.lines[place].row

    def take(self, path, clicks=1):
        part = "text" if self.row(path).form is not Form.COUNTER else "more" if clicks > 0 else "fewer"
        for _ in range(abs(clicks)):
            press(self.options, self.line(path), part)

    def click_list(self, text, nth=0):
        press(self.units, place_of(self.units, text, nth=nth))

    def rename(self, name):
        retype(self.page.details.ui.name, name)

    def heading(self, name):
        return self.units.lines[place_of(self.units, name)].row

    def tab(self, title):
        tabs = self.page.details.ui.tabs.tabBar()
        place = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(place).center())
