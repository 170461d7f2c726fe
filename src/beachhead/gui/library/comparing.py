"""Two lists side by side."""

from collections.abc import Collection
from functools import partial
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QPushButton, QTextBrowser, QVBoxLayout, QWidget

from beachhead.army import Army, Unit
from beachhead.army.wording import number, plural
from beachhead.gui import plain, theme
from beachhead.gui.library.library import Library
from beachhead.gui.library.picker import ArmyPicker
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.card_button import CardButton
from beachhead.gui.widgets.styles import styled
from beachhead.library.comparison import Change, Pair, compare, model_lines, signed

_TONES = {
    Change.ADDED: Tone.GOOD,
    Change.REMOVED: Tone.ERROR,
    Change.CHANGED: Tone.WARNING,
    Change.SAME: Tone.MUTED,
}


class ComparisonDialog(QDialog):
    def __init__(self, parent: QWidget, library: Library, a: Army, b: Army) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Compare two lists")
        self.resize(parent.window().size() * 0.9)
        self._library, self._armies = library, [a, b]
        self.cards = [CardButton("shield", "", "", wrap=False) for _ in self._armies]
        top = QHBoxLayout()
        for place, card in enumerate(self.cards):
            card.setAutoDefault(False)
            card.setToolTip("Choose another list")
            card.clicked.connect(lambda _=False, place=place: self._choose(place))
            top.addWidget(card, 1)
        self.swap_button = QPushButton(theme.icon("swap-horizontal"), "Swap", autoDefault=False)
        self.swap_button.clicked.connect(self._swap)
        top.insertWidget(1, self.swap_button)
        self.table = QTextBrowser()
        self.table.setAccessibleName("The units of both lists")
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.summary = styled(plain.label(wrap=True), "strong")
        self.only_differences = QCheckBox("Only what differs")
        self.only_differences.toggled.connect(self._show)
        close = QPushButton("Close", default=True)
        close.clicked.connect(self.accept)
        bottom = QHBoxLayout()
        bottom.addWidget(self.summary, 1)
        bottom.addWidget(self.only_differences)
        bottom.addWidget(close)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self.table, 1)
        column.addLayout(bottom)
        self.table.setFocus()
        self._show()

    def _choose(self, place: int) -> None:
        ArmyPicker(self, self._library, "Choose a list to compare", partial(self._put, place)).open()

    def _put(self, place: int, army: Army) -> None:
        self._armies[place] = army
        self._show()

    def _swap(self) -> None:
        self._armies.reverse()
        self._show()

    def _show(self) -> None:
        for card, army in zip(self.cards, self._armies, strict=True):
            counts = ((army.points, "point"), (len(army.units), "unit"), (len(army.model_by_id), "model"))
            card.set_text(army.name or "Unnamed list", ", ".join(plural(*count) for count in counts))
        compared = compare(*self._armies)
        hidden = Change.SAME if self.only_differences.isChecked() else None
        rows = "".join(_row(pair) for pair in compared.pairs if pair.change is not hidden)
        self.table.setHtml(f'<table width="100%" cellspacing="0" cellpadding="7">{rows}</table>')
        self.summary.setText(compared.summary)


def _row(pair: Pair) -> str:
    tone = _TONES[pair.change]
    ink, wash = theme.colour(tone).name(), theme.wash(tone, 0.11)
    heading = f"{pair.change.capitalize()}{f', {signed(pair.points)} pts' if pair.points else ''}"
    middle = "<br>".join([f'<b style="color:{ink}">{heading}</b>', *map(escape, pair.differences)])
    lines_a, lines_b = (model_lines(unit) if unit else [] for unit in (pair.a, pair.b))
    cells = (
        *_cells(pair.a, lines_a, lines_b),
        f'<td width="22%" align="center">{middle}</td>',
        *_cells(pair.b, lines_b, lines_a),
    )
    shade = "" if pair.change is Change.SAME else f' bgcolor="{wash.name(wash.NameFormat.HexArgb)}"'
    return f"<tr{shade}>{''.join(cells)}</tr>"


def _cells(unit: Unit | None, lines: list[str], others: Collection[str]) -> tuple[str, str]:
    """Lines that the other list's unit has too are faint."""
    muted = theme.colour(Tone.MUTED).name()
    shown = (f'<span style="color:{muted}">{escape(x)}</span>' if x in others else escape(x) for x in lines)
    text = "<br>".join([f"<b>{escape(unit.name or 'Unnamed unit')}</b>", *shown]) if unit else ""
    points = number(unit.points) if unit else ""
    return f'<td width="33%">{text}</td>', f'<td width="6%" align="right"><b>{points}</b></td>'
