"""Edits a scenario's title, author and story."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPlainTextEdit, QWidget

from beachhead.gui.documents.document import Document
from beachhead.gui.page import Page
from beachhead.gui.widgets.fields import WindowUndo, show_text
from beachhead.gui.widgets.styles import heading
from beachhead.scenario.sizes import MAX_NAME, MAX_TEXT
from beachhead.scenario.values import Scenario

_WIDEST_IN_LETTERS = 110


class ScenarioPage(Page):
    def __init__(self, document: Document[Scenario]) -> None:
        super().__init__()
        self.document = document
        self.fields: dict[str, QLineEdit | QPlainTextEdit] = {
            "title": QLineEdit(maxLength=MAX_NAME),
            "author": QLineEdit(maxLength=MAX_NAME),
            "story": QPlainTextEdit(tabChangesFocus=True, placeholderText="Who is fighting, where, and why."),
        }
        column = QWidget()
        column.setMaximumWidth(_WIDEST_IN_LETTERS * self.fontMetrics().averageCharWidth())
        form = QFormLayout(column)
        form.addRow(heading("Scenario"))
        for key, field in self.fields.items():
            form.addRow(f"{key.capitalize()}:", field)
            field.setAccessibleName(key.capitalize())
            field.textChanged.connect(partial(self._typed, key))
        QHBoxLayout(self).addWidget(column)
        WindowUndo(self, *self.fields.values())
        document.changed.connect(self._refresh)
        self._refresh()

    def begin(self) -> None:
        self.fields["title"].setFocus()

    def _refresh(self) -> None:
        for key, field in self.fields.items():
            show_text(field, getattr(self.document.value, key))

    def _typed(self, key: str, *_: object) -> None:
        field = self.fields[key]
        text = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
        if len(text) > MAX_TEXT:
            self.document.notice.emit(f"The {key} can be at most {MAX_TEXT:,} characters long.")
            self._refresh()
            return
        change: dict[str, Any] = {key: text}
        self.document.apply(f"Change the {key}", lambda scenario: replace(scenario, **change), merge=key)
