"""The widget for each part of a sentence. Each is as wide as its value, so that the sentence reads as one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QToolButton,
    QWidget,
)

from beachhead.gui import plain, theme
from beachhead.gui.scenario_editor.sentences.parts import (
    Button,
    Choice,
    Entry,
    Menu,
    Note,
    Number,
    Part,
    Prose,
    Several,
    Tick,
)
from beachhead.gui.widgets.fields import WindowUndo, on_typed, show_number, show_text
from beachhead.gui.widgets.menus import add_command, add_tick, give_menu, hang_menu
from beachhead.gui.widgets.styles import styled

_WIDEST_IN_LETTERS = 44
_FRAME, _ARROW = 20, 18


def _width(widget: QWidget, text: str, extra: int) -> int:
    letters = widget.fontMetrics()
    return min(letters.horizontalAdvance(text), _WIDEST_IN_LETTERS * letters.averageCharWidth()) + extra


class _Words(QLabel):
    def __init__(self, part: str | Note) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(isinstance(part, Note))

    def show_part(self, part: str | Note) -> None:
        self.setText(part if isinstance(part, str) else part.text)
        styled(self, "" if isinstance(part, str) else part.look)


class _Choice(QComboBox):
    def __init__(self, part: Choice) -> None:
        super().__init__()
        self.part = part
        self.activated.connect(self._chosen)

    def _chosen(self, index: int) -> None:
        self.part.changed(self.part.options[index][1])

    def show_part(self, part: Choice) -> None:
        self.part = part
        captions = [caption for caption, _ in part.options]
        if captions != [self.itemText(index) for index in range(self.count())]:
            self.clear()
            self.addItems(captions)
        self.setCurrentIndex(
            next((at for at, (_, each) in enumerate(part.options) if each == part.value), -1)
        )
        self.setFixedWidth(_width(self, self.currentText(), _FRAME + _ARROW))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + _FRAME + _ARROW)
        super().showPopup()


class _TickMenu(QMenu):
    """It stays open while its entries are ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (action := self.actionAt(event.position().toPoint())) and action.isCheckable():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)


class _Several(QPushButton):
    def __init__(self, part: Several) -> None:
        super().__init__()
        self.part, self._menu = part, _TickMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        hang_menu(self, self._menu)
        styled(self, "field")

    def _fill(self) -> None:
        self._menu.clear()
        for caption, value in self.part.options:
            add_tick(self._menu, caption, partial(self._ticked, value), ticked=value in self.part.values)
        if not self.part.options:
            add_command(self._menu, "There is nothing to choose yet", self.update, enabled=False)

    def _ticked(self, value: Any) -> None:
        values = self.part.values
        self.part.changed(
            tuple(each for each in values if each != value) if value in values else (*values, value)
        )

    def show_part(self, part: Several) -> None:
        self.part, room = part, _width(self, part.caption, 2)
        self.setText(
            plain.caption(self.fontMetrics().elidedText(part.caption, Qt.TextElideMode.ElideRight, room))
        )
        self.setAccessibleDescription(part.caption)


class _Number(QDoubleSpinBox):
    def __init__(self, part: Number) -> None:
        super().__init__()
        self.part = part
        # On the way to 10, a battle must not lose its plan to craft of 1.
        self.setKeyboardTracking(False)
        self.valueChanged.connect(self._changed)

    def _changed(self, value: float) -> None:
        self.part.changed(None if value < self.part.least else value)

    def textFromValue(self, value: float) -> str:
        text = super().textFromValue(value)
        return text.rstrip("0").removesuffix(self.locale().decimalPoint()) if self.decimals() else text

    def show_part(self, part: Number) -> None:
        self.part, least = part, part.least - bool(part.none)
        with QSignalBlocker(self):
            if (self.minimum(), self.maximum(), self.decimals()) != (least, part.most, part.decimals):
                self.setDecimals(part.decimals)
                self.setRange(least, part.most)
            if (self.suffix(), self.specialValueText()) != (part.suffix, part.none):
                self.setSuffix(part.suffix)
                self.setSpecialValueText(part.none)
        show_number(self, least if part.value is None else part.value)
        self.setFixedWidth(_width(self, max(self.text(), "000", key=len), _FRAME + _ARROW))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Typing replaces the number. The click that brings the focus would undo a selection made now."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)


class _Entry(QLineEdit):
    def __init__(self, part: Entry) -> None:
        super().__init__()
        self.part = part
        on_typed(self, self._typed)

    def _typed(self, text: str) -> None:
        self.part.changed(text)

    def show_part(self, part: Entry) -> None:
        self.part = part
        if self.maxLength() != part.longest:
            self.setMaxLength(part.longest)
        self.setPlaceholderText(part.placeholder)
        if not self.isModified():
            show_text(self, part.text)
        if part.letters:
            longest = max(part.text or part.placeholder, "0" * part.letters, key=len)
            self.setFixedWidth(_width(self, longest, _FRAME + 2))


class _Prose(QPlainTextEdit):
    def __init__(self, part: Prose) -> None:
        super().__init__()
        self.part = part
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._typed)
        WindowUndo(self, self)

    def _typed(self) -> None:
        self.part.changed(self.toPlainText())

    def show_part(self, part: Prose) -> None:
        self.part = part
        self.setPlaceholderText(part.placeholder)
        show_text(self, part.text)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * part.lines + 14)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())


class _Tick(QCheckBox):
    def __init__(self, part: Tick) -> None:
        super().__init__(plain.caption(part.name))
        self.part = part
        self.clicked.connect(self._clicked)

    def _clicked(self) -> None:
        self.part.changed(self.isChecked())

    def show_part(self, part: Tick) -> None:
        self.part = part
        self.setChecked(part.value)


class _Button(QPushButton):
    def __init__(self, part: Button | Menu) -> None:
        # A menu's arrow is drawn over the end of the caption.
        super().__init__(plain.caption(part.name) + "    " * isinstance(part, Menu))
        self.part = part
        if part.icon:
            self.setIcon(theme.icon(part.icon))
        if isinstance(part, Menu):
            give_menu(self, self._fill)
        else:
            styled(self, part.look)
            self.clicked.connect(self._clicked)

    def _clicked(self) -> None:
        self.part.changed()

    def _fill(self, menu: QMenu) -> None:
        for caption, value in self.part.options if isinstance(self.part, Menu) else ():
            add_command(menu, caption, partial(self.part.changed, value))

    def show_part(self, part: Button | Menu) -> None:
        self.part = part
        self.setEnabled(isinstance(part, Menu) or part.enabled)


class _IconButton(QToolButton):
    def __init__(self, part: Button) -> None:
        super().__init__()
        self.part = part
        self.setIcon(theme.icon(part.icon))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(self._clicked)

    def _clicked(self) -> None:
        self.part.changed()

    def show_part(self, part: Button) -> None:
        self.part = part
        self.setEnabled(part.enabled)


_WIDGETS: dict[type, Callable[[Any], QWidget]] = {
    str: _Words,
    Note: _Words,
    Choice: _Choice,
    Several: _Several,
    Number: _Number,
    Entry: _Entry,
    Prose: _Prose,
    Tick: _Tick,
    Button: _Button,
    Menu: _Button,
}


def widget_for(part: Part) -> QWidget:
    """It has a method `show_part`, which takes a later version of the part."""
    is_icon = isinstance(part, Button) and part.icon_only
    widget = (_IconButton if is_icon else _WIDGETS[type(part)])(part)  # type: ignore[arg-type]
    if not isinstance(part, str | Note):
        widget.setAccessibleName(part.name)
        widget.setToolTip(plain.tooltip(part.tip or part.name * is_icon))
    return widget
