"""The drawer's page of the collection: what the list needs, and all that the player owns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from beachhead.army.wording import listed, plural
from beachhead.collection import values
from beachhead.collection.needs import needs_of
from beachhead.collection.sharing_out import Line
from beachhead.collection.values import Holding, Sort
from beachhead.files.formats import TooNewError
from beachhead.gui import plain, theme
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.row_list import RowList
from beachhead.gui.builder.rows import Form, Row, link
from beachhead.gui.collection.on_the_shelf import OnTheShelf
from beachhead.gui.collection.owned import Owned
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.menus import add_submenu, add_tick, give_menu
from beachhead.gui.widgets.styles import styled


class CollectionPanel(QWidget):
    def __init__(self, building: Building, owned: Owned, offers: OnTheShelf, parent: QWidget) -> None:
        super().__init__(parent)
        self._building, self._owned = building, owned
        self._lines: dict[str, Line] = {}
        self.summary = plain.label(wrap=True)
        self.own_all = QPushButton(theme.icon("check-all"), "I own all of this list")
        self.copy = QPushButton(theme.icon("content-copy"), "Copy what is missing")
        self.rows = RowList(self)
        self.rows.setAccessibleName("Miniatures owned")
        self.stand_in = give_menu(QPushButton("Stand-ins"), self._fill_stand_ins)
        self.stand_in.setToolTip("Let another miniature be used for the selected one")
        self.tell_apart = give_menu(QPushButton("Tell apart by"), self._fill_wargear)
        self.tell_apart.setToolTip("Choose the wargear that makes it a different miniature")
        self.only_owned = QCheckBox("Offer only what is on the shelf")
        top, bottom, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for row, buttons in ((top, (self.own_all, self.copy)), (bottom, (self.stand_in, self.tell_apart))):
            for button in buttons:
                row.addWidget(button)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.summary)
        column.addLayout(top)
        column.addWidget(self.rows, 1)
        column.addLayout(bottom)
        column.addWidget(self.only_owned, 0, Qt.AlignmentFlag.AlignLeft)
        self.own_all.clicked.connect(self._own_all)
        self.copy.clicked.connect(self._copy)
        self.only_owned.toggled.connect(offers.turn)
        self.rows.selectionModel().currentChanged.connect(self._show_selected)
        building.handle.changed.connect(self._refresh)
        owned.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._owned.look()
        self._refresh()

    @property
    def _selected(self) -> Line | None:
        return self._lines.get(row.key) if (row := self.rows.current) else None

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        shared, problem = self._owned.shared_out, self._owned.problem
        total, short = len(shared.needs), len(shared.missing)
        self._lines = {} if problem else {f"need {line.sort.identity}": line for line in shared.lines()}
        if problem:
            text = "The collection cannot be read. Its file has not been changed."
        elif not total:
            text = "Add units to the list, and then count their miniatures here."
        elif short:
            text = f"You have {total - short} of the {plural(total, 'miniature')} that this list needs."
        else:
            text = "You have every miniature that this list needs."
        self.summary.setText(text)
        styled(self.summary, "error" if problem else "good" if total and not short else "")
        self.own_all.setEnabled(bool(short) and not problem)
        self.copy.setEnabled(bool(short) and not problem)
        self.only_owned.setVisible(self._building.is_linked)
        self.rows.show_rows(list(self._problem_rows() if problem else self._all_rows()))
        self._show_selected()

    def _problem_rows(self) -> Iterator[Row]:
        yield Row("problem", str(self._owned.problem), Form.REMARK)
        if not isinstance(self._owned.problem, TooNewError):
            yield link("recover", "Set it aside, and use the spare copy", self._owned.recover)

    def _all_rows(self) -> Iterator[Row]:
        if self._lines:
            yield Row("list", "In this list", Form.HEADING, aside="owned, of needed")
            yield from (self._need_row(key, line) for key, line in self._lines.items())
        listed_above = {line.sort.identity for line in self._lines.values()}
        factions: dict[tuple[str, str], list[Holding]] = {}
        for holding in self._owned.collection.holdings:
            if holding.miniature.identity not in listed_above:
                factions.setdefault((holding.miniature.game, holding.miniature.faction), []).append(holding)
        for (game, faction), holdings in sorted(factions.items()):
            yield Row(
                f"faction {game, faction}",
                faction or "From lists with no faction",
                Form.HEADING,
                aside=f"{sum(one.count for one in holdings)} more",
                note=game,
                children=partial(self._holding_rows, holdings),
                folded=faction != self._building.army.faction,
            )

    def _need_row(self, key: str, line: Line) -> Row:
        notes = [f"{line.short} missing"] if line.short else []
        if stand_ins := [one.miniature.label for one in self._stand_ins(line.sort)]:
            notes.append(f"Stand-ins: {listed(stand_ins)}")
        owned = self._owned.collection.count_of(line.sort)
        icon, tone = ("package-variant", Tone.WARNING) if line.short else ("check", None)
        row = self._counter(key, line.sort, owned, ". ".join(notes))
        enough = line.needed if owned < line.needed else 0
        return replace(row, points=f"of {line.needed}", icon=icon, tone=tone, all_of_them=enough)

    def _holding_rows(self, holdings: list[Holding]) -> list[Row]:
        rows = []
        for one in sorted(holdings, key=lambda one: one.miniature.identity):
            others = listed(sort.label for sort in one.stands_in_for)
            note = others and f"Stands in for {others}"
            rows.append(self._counter(f"owned {one.miniature.identity}", one.miniature, one.count, note))
        return rows

    def _counter(self, key: str, sort: Sort, owned: int, note: str) -> Row:
        def add(amount: int) -> None:
            self._owned.change(lambda collection: values.with_more(collection, sort, amount))

        return Row(
            key,
            sort.label,
            Form.COUNTER,
            note=note,
            amount=owned,
            more=partial(add, 1),
            fewer=partial(add, -1) if owned else None,
            set_amount=lambda amount: add(amount - owned),
        )

    def _stand_ins(self, sort: Sort) -> list[Holding]:
        collection = self._owned.collection
        return [
            one for one in collection.holdings if any(collection.fits(s, sort) for s in one.stands_in_for)
        ]

    def _show_selected(self) -> None:
        line, row = self._selected, self.rows.current
        self.rows.mark(*[row.key] if row and line else [])
        self.stand_in.setEnabled(line is not None and bool(self._owned.collection.holdings))
        self.tell_apart.setEnabled(line is not None and bool(line.wargear))

    def _fill_stand_ins(self, menu: QMenu) -> None:
        """The list's own faction comes first, and each other one has a submenu."""
        if not (line := self._selected):
            return
        collection, needed, chosen = self._owned.collection, line.sort, self._stand_ins(line.sort)

        def fill(holdings: list[Holding], into: QMenu) -> None:
            for one in holdings:
                edit = partial(
                    values.with_stand_in, owned=one.miniature, needed=needed, wanted=one not in chosen
                )
                add_tick(into, one.miniature.label, partial(self._owned.change, edit), ticked=one in chosen)

        factions: dict[str, list[Holding]] = {}
        for one in sorted(collection.holdings, key=lambda one: one.miniature.identity):
            if not collection.fits(sort := one.miniature, needed):
                title = (
                    "" if sort.shares_a_faction_with(needed) else f"{sort.faction}, {sort.game}".strip(", ")
                )
                factions.setdefault(title, []).append(one)
        if not factions:
            menu.addAction("You have recorded no other miniatures").setEnabled(False)
        fill(factions.pop("", []), menu)
        for title, holdings in sorted(factions.items()):
            add_submenu(menu, title, "flag-variant-outline", partial(fill, holdings))

    def _fill_wargear(self, menu: QMenu) -> None:
        for item in line.wargear if (line := self._selected) else ():
            tells = line is not None and values.key(item) in line.sort.identity[1]
            edit = partial(values.with_telling, wargear=item, tells=not tells)
            add_tick(menu, item, partial(self._owned.change, edit), ticked=tells)

    def _own_all(self) -> None:
        army = self._building.army
        self.rows.setFocus()
        self._owned.change(lambda now: values.with_at_least(now, (one.sort for one in needs_of(army, now))))

    def _copy(self) -> None:
        text = self._owned.shared_out.shopping_list(self._building.army.name or "This list")
        QGuiApplication.clipboard().setText(text)
        self._building.handle.notice.emit("The missing miniatures are on the clipboard.")
