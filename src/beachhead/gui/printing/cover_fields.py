"""The fields of the pack's front page: its title, story, club, date, players and picture."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from beachhead.battle.cover import picture_from
from beachhead.battle.edits.options import set_words
from beachhead.battle.secrecy import as_known_to
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.cover_fields_form import Ui_CoverFields
from beachhead.gui.widgets.fields import WindowUndo, show_text
from beachhead.gui.widgets.task import Task

_PICTURES = "Pictures (*.jpg *.jpeg *.png *.bmp *.gif *.tif *.tiff)"


class CoverFields(QWidget):
    def __init__(self, document: BattleDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_CoverFields()
        ui.setupUi(self)
        self._document, self._task = document, Task(self)
        self._fields: dict[str, QLineEdit | QPlainTextEdit] = {
            name: getattr(ui, name) for name in ("club", "date", "attacker", "defender", "story")
        }
        for name, field in self._fields.items():
            field.textChanged.connect(partial(self._typed, name))
        ui.title.textEdited.connect(
            lambda text: document.apply(
                "Change the title", lambda b: set_words(b, "title", text), merge="title"
            )
        )
        WindowUndo(self, ui.title, *self._fields.values())
        ui.choose_picture.clicked.connect(self._choose_picture)
        ui.remove_picture.clicked.connect(lambda: self._set("Remove the picture", picture=""))

    def refresh(self) -> None:
        ui, battle = self.ui, self._document.battle
        title = as_known_to(battle, self._document.viewer).title
        show_text(ui.title, title)
        ui.title.setReadOnly(title != battle.title)
        ui.title.setPlaceholderText("Hidden: it names the other side" * (title != battle.title))
        for name, field in self._fields.items():
            show_text(field, getattr(battle.cover, name))
        ui.story.setPlaceholderText(battle.scenario.story)
        ui.choose_picture.setText("Change…" if battle.cover.picture else "Choose…")
        ui.remove_picture.setEnabled(bool(battle.cover.picture))

    def _typed(self, name: str, *_: object) -> None:
        field = self._fields[name]
        text = field.text() if isinstance(field, QLineEdit) else field.toPlainText()
        self._set("Change the front page", f"front page {name}", **{name: text})

    def _choose_picture(self) -> None:
        if path := dialogs.open_file(self, "Choose a picture", _PICTURES):
            self._task.run(
                f"Reading {path.name}…",
                partial(picture_from, path),
                lambda picture: self._set("Choose a picture", picture=picture),
            )

    def _set(self, text: str, merge: str = "", **changes: str) -> None:
        self._document.apply(text, lambda b: replace(b, cover=replace(b.cover, **changes)), merge=merge)
