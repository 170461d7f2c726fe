"""A column of cards. A line keeps its widgets while it has the same fields, so typing is not disturbed."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from beachhead.gui.scenario_editor.sentences.fields import widget_for
from beachhead.gui.scenario_editor.sentences.parts import Button, Card, Entry, Field, Line, Note, Part, Prose
from beachhead.gui.widgets.empty import Emblem
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.styles import styled
from beachhead.gui.widgets.wheel import ScrollPastFields
from beachhead.scenario.editing.paths import Path

_SPACING = 5
_LONGEST_PHRASE = 18


def _parts(line: Line) -> list[Part]:
    """A long phrase is cut into words, so that it wraps."""
    parts: list[Part] = []
    for part in filter(None, line):
        parts += part.split() if isinstance(part, str) and len(part) > _LONGEST_PHRASE else [part]
    return parts


def _key(parts: Sequence[Part]) -> tuple[tuple[type, str], ...]:
    return tuple((type(part), part.name if isinstance(part, Field) else "") for part in parts)


def _fills(part: Part) -> bool:
    return isinstance(part, Note | Prose) or (isinstance(part, Entry) and not part.letters)


def _discard(widget: QWidget) -> None:
    """A field that loses the focus as it goes must not report a value for whatever takes its place."""
    for each in widget.findChildren(QWidget):
        each.blockSignals(True)
    widget.hide()
    widget.deleteLater()


class _Line(QWidget):
    def __init__(self, parts: Sequence[Part], parent: QWidget, emblem: Emblem | None) -> None:
        super().__init__(parent)
        self.key, self.parts = _key(parts), parts
        self.widgets: list[Any] = [widget_for(part) for part in parts]
        if emblem or any(map(_fills, parts)):
            row = QHBoxLayout(self)
            row.setContentsMargins(0, 0, 0, 0)
            row.setSpacing(_SPACING)
            if emblem:
                row.addWidget(emblem)
            for part, widget in zip(parts, self.widgets, strict=True):
                row.addWidget(widget, _fills(part))
        else:
            flow = FlowLayout(self, _SPACING)
            for widget in self.widgets:
                flow.addWidget(widget)
        ScrollPastFields(self)

    def show_parts(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        for widget, part in zip(self.widgets, parts, strict=True):
            widget.show_part(part)


class CardFrame(QFrame):
    def __init__(self, card: Card, parent: QWidget) -> None:
        super().__init__(parent)
        self.card = card
        self._lines: list[_Line] = []
        self._emblem = Emblem(card.icon, card.tone, 1.3) if card.icon else None
        self._column = QVBoxLayout(self)
        self._column.setSpacing(_SPACING + 1)
        self._column.setContentsMargins(*((10, 8, 8, 10) if card.icon else (2, 2, 2, 2)))
        if card.icon:
            styled(self, "card")

    def show_card(self, card: Card) -> None:
        self.card, spare, self._lines = card, self._lines, []
        for index, parts in enumerate(filter(None, map(_parts, card.lines))):
            is_heading = bool(self._emblem) and not index
            key = _key(parts)
            line = next((each for each in spare if each.key == key and self._heads(each) == is_heading), None)
            if line:
                spare.remove(line)
            else:
                line = _Line(parts, self, self._emblem if is_heading else None)
            line.show_parts(parts)
            if self._column.indexOf(line) != index:
                self._column.insertWidget(index, line)
                line.show()
            self._lines.append(line)
        for line in spare:
            self._column.removeWidget(line)
            _discard(line)
        if self._emblem:
            self._emblem.show_icon(card.icon, card.tone)

    def _heads(self, line: _Line) -> bool:
        return self._emblem is not None and self._emblem.parentWidget() is line

    def fields(self) -> Iterator[tuple[Field, QWidget]]:
        for line in self._lines:
            yield from ((p, w) for p, w in zip(line.parts, line.widgets, strict=True) if isinstance(p, Field))


class CardColumn(QScrollArea):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.frames: list[CardFrame] = []
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._holder = QWidget()
        self._column = QVBoxLayout(self._holder)
        self._column.setContentsMargins(0, 0, 2, 0)
        self._column.setSpacing(8)
        self._column.addStretch(1)
        self.setWidget(self._holder)

    def show_cards(self, cards: Sequence[Card]) -> None:
        focus = next(
            ((frame.card.path, f.name) for frame in self.frames for f, w in frame.fields() if w.hasFocus()),
            None,
        )
        spare, self.frames = self.frames, []
        for index, card in enumerate(cards):
            alike = (
                each for each in spare if (each.card.path, not each.card.icon) == (card.path, not card.icon)
            )
            if frame := next(alike, None):
                spare.remove(frame)
            else:
                frame = CardFrame(card, self._holder)
            frame.show_card(card)
            if self._column.indexOf(frame) != index:
                self._column.insertWidget(index, frame)
                frame.show()
            self.frames.append(frame)
        for frame in spare:
            self._column.removeWidget(frame)
            _discard(frame)
        if focus:
            self._keep_focus(*focus)

    def _keep_focus(self, path: Path, name: str) -> None:
        """The field that had the focus may have been made anew."""
        alike = [
            w for frame in self.frames if frame.card.path == path for f, w in frame.fields() if f.name == name
        ]
        if alike and not any(widget.hasFocus() for widget in alike):
            alike[0].setFocus()

    def reveal(self, path: Path, *, focus: bool = True) -> None:
        """Scroll to the card that is most nearly about the path, and go to its field."""

        def shared(other: Path) -> int:
            return next(
                (at for at, (a, b) in enumerate(zip(path, other, strict=False)) if a != b),
                min(len(path), len(other)),
            )

        if not (
            frame := max(self.frames, key=lambda f: (shared(f.card.path), -len(f.card.path)), default=None)
        ):
            return
        fields = [(f, w) for f, w in frame.fields() if not (isinstance(f, Button) and f.icon_only)]
        _, widget = max(fields, key=lambda pair: shared(pair[0].path), default=(None, frame))
        if focus:
            widget.setFocus(Qt.FocusReason.TabFocusReason)
        # A new card has no place until the layout has run.
        QTimer.singleShot(0, widget, lambda: self._scroll_to(frame, widget))

    def _scroll_to(self, frame: CardFrame, widget: QWidget) -> None:
        self._holder.resize(
            self._holder.width(),
            max(self._holder.heightForWidth(self._holder.width()), self.viewport().height()),
        )
        self._column.activate()
        self.ensureWidgetVisible(frame, 0, 8)
        self.ensureWidgetVisible(widget, 0, 30)
