"""The rules and our rulings, to read beside the battle."""

from collections.abc import Iterable
from html import escape
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QDialog, QListWidgetItem, QWidget

from beachhead.battle.secrecy import with_own_missions
from beachhead.battle.values import new_battle
from beachhead.checks.rule_texts import Topic, topics
from beachhead.gui import theme
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.documents.document import Document
from beachhead.gui.forms.rules_form import Ui_Rules
from beachhead.gui.theme import Tone
from beachhead.scenario.faults import faults_of
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Setup

_KEY = Qt.ItemDataRole.UserRole


def setup_of(document: Document[Any] | None) -> Setup:
    """The battle whose rules go with a document. With neither a battle nor a sound scenario, a new one."""
    if isinstance(document, BattleDocument):
        return with_own_missions(document.battle, document.viewer)
    if document and isinstance(scenario := document.value, Scenario):
        return new_battle(Scenario(title=scenario.title) if any(faults_of(scenario)) else scenario)
    return Setup()


class RulesViewer(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_Rules()
        ui.setupUi(self)
        self._topics: dict[str, Topic] = {}
        ui.splitter.setSizes([260, 640])
        ui.splitter.setStretchFactor(1, 1)
        ui.topics.setSpacing(2)
        ui.text.document().setDocumentMargin(16)
        ui.search.textChanged.connect(lambda: self._list(self.topic))
        ui.topics.currentItemChanged.connect(self._show_current)
        ui.buttons.rejected.connect(self.reject)

    @property
    def topic(self) -> Topic | None:
        item = self.ui.topics.currentItem()
        return self._topics.get(item.data(_KEY)) if item else None

    def show_topic(self, key: str = "", setup: Setup | None = None) -> None:
        self.ui.search.clear()
        self.follow(setup or Setup(), key)
        self.show()
        self.raise_()
        self.activateWindow()

    def follow(self, setup: Setup, key: str = "") -> None:
        """Show the rules of this battle, staying on the same topic unless it has the one with `key`."""
        current, self._topics = self.topic, topics(setup)
        self.setWindowTitle(f"Rules: {setup.scenario.label}")
        self._list(self._topics.get(key) or (self._topics.get(current.key) if current else None))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self.isVisible():
            self._show_current()
        super().changeEvent(event)

    def _list(self, wanted: Topic | None) -> None:
        listing, sought = self.ui.topics, self.ui.search.text().casefold().split()
        found = [
            topic for topic in self._topics.values() if all(word in _searchable(topic) for word in sought)
        ]
        listing.clear()
        for before, topic in zip([None, *found], found, strict=False):
            if before is None or before.stage is not topic.stage:
                stage = QListWidgetItem(topic.stage.heading.upper(), listing)
                stage.setFlags(Qt.ItemFlag.NoItemFlags)
            item = QListWidgetItem(f"  {topic.title}", listing)
            item.setData(_KEY, topic.key)
            if topic in (wanted, found[0]):
                listing.setCurrentItem(item)
        if not found:
            self.ui.text.setPlainText("No rule has those words. Try fewer.")

    def _show_current(self) -> None:
        if topic := self.topic:
            self.ui.text.setHtml(_html(topic, self.palette().midlight().color().name()))


def _searchable(topic: Topic) -> str:
    lines = (*topic.steps, *topic.notes, *topic.rulings)
    cells = (cell for row in topic.rows for cell in row)
    return " ".join((topic.title, topic.intro, *lines, *cells, *topic.codes)).casefold()


def _html(topic: Topic, line_colour: str) -> str:
    def each(tag: str, texts: Iterable[str]) -> str:
        return "".join(f"<{tag}>{'<br>'.join(escape(text).splitlines())}</{tag}>" for text in texts)

    style = (
        "li { margin-bottom: 6px } ul, ol { margin-left: -16px } th { text-align: left } "
        "table { border-collapse: collapse } "
        f"td, th {{ padding: 5px; border-bottom: 1px solid {line_colour} }} "
        f"h3 {{ color: {theme.colour(Tone.ACCENT).name()} }}"
    )
    rows = "".join(f"<tr>{each('td', row)}</tr>" for row in topic.rows)
    headings = f"<tr>{each('th', topic.headings)}</tr>" * any(topic.headings)
    parts = (
        each("h2", [topic.title]),
        topic.intro and each("p", [topic.intro]),
        topic.steps and f"<ol>{each('li', topic.steps)}</ol>",
        rows and f"<table width='100%'>{headings}{rows}</table>",
        topic.notes and f"<ul>{each('li', topic.notes)}</ul>",
        topic.rulings and f"<h3>Our rulings</h3><ul>{each('li', topic.rulings)}</ul>",
    )
    return f"<style>{style}</style>" + "".join(part for part in parts if isinstance(part, str))
