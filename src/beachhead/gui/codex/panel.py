"""The codex's search, its results and the entry in view."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QSplitter, QVBoxLayout, QWidget

from beachhead.army.wording import plural
from beachhead.catalogue.game import GameData
from beachhead.codex.articles import Article
from beachhead.gui import plain, theme
from beachhead.gui.builder.row_list import RowList
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.builder.searching import ArrowsGoTo
from beachhead.gui.codex.article_view import KINDS, ArticleView
from beachhead.gui.codex.loading import Loader
from beachhead.gui.widgets.styles import hint, styled

_MOST_SHOWN = 30
_PAUSE_MILLISECONDS = 120
"""Laying out an entry is slower than a search, so it waits for a pause in the typing."""


class CodexPanel(QWidget):
    def __init__(self, parent: QWidget, orientation: Qt.Orientation) -> None:
        super().__init__(parent)
        self._first = ""
        self._found: list[Article] = []
        self.loader = Loader(self)
        self.search = QLineEdit(self, placeholderText="A unit, weapon, card or rule", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the codex")
        self.status, self.results, self.view = hint(), RowList(self), ArticleView(self)
        self.results.setAccessibleName("What was found")
        self.title = styled(plain.label(wrap=True), "heading")
        self.back = QPushButton(theme.icon("arrow-left"), "Back", autoDefault=False)
        self.title_row = QHBoxLayout()
        self.column = QVBoxLayout(self)
        self._lay_out(orientation)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._show_current)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._show_current)
        self.results.visited.connect(self._show_current)
        self.loader.arrived.connect(self._search_again)
        self.loader.progressed.connect(self._show_status)
        self.view.moved.connect(self._show_title)
        self.back.clicked.connect(self.view.go_back)
        within = Qt.ShortcutContext.WidgetWithChildrenShortcut
        QShortcut(QKeySequence("Alt+Left"), self, self.view.go_back, context=within)
        ArrowsGoTo(self.results, self.search)
        self._show_title()

    def show_game(self, game: GameData, first: str = "") -> None:
        """`first` is the id of the faction whose entries and units lead."""
        was_first, self._first = self._first, first
        if game is not self.loader.game:
            self.view.start_at(self.loader.codex, None, "")
            self.loader.load(game, first)
        elif first != was_first:
            self._search()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.search.setFocus()
        self.search.selectAll()

    def _lay_out(self, orientation: Qt.Orientation) -> None:
        self.title_row.addWidget(self.back)
        self.title_row.addWidget(self.title, 1)
        entry = QVBoxLayout(holder := QWidget())
        entry.setContentsMargins(0, 0, 0, 0)
        entry.addLayout(self.title_row)
        entry.addWidget(self.view, 1)
        splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=8)
        splitter.addWidget(self.results)
        splitter.addWidget(holder)
        splitter.setSizes([2500, 7500] if orientation is Qt.Orientation.Vertical else [3600, 6400])
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.addWidget(self.search)
        self.column.addWidget(self.status)
        self.column.addWidget(splitter, 1)

    def _search(self) -> None:
        self._list_results(0)
        self._pause.start()

    def _search_again(self) -> None:
        """More factions have been read. The player's place, and any link that was followed, are kept."""
        row = self.results.current
        was = self._found[int(row.key)].identity() if row and row.key.isdecimal() else None
        self._list_results(was)
        if not self.view.can_go_back:
            self._show_current()

    def _list_results(self, kept: object) -> None:
        query = self.search.text().strip()
        self._found = self.loader.codex.search(query, self._first, _MOST_SHOWN + 1)
        rows = [self._row(n, article) for n, article in enumerate(self._found[:_MOST_SHOWN])]
        if len(self._found) > _MOST_SHOWN:
            rows.append(Row("more", "There are more. Add a word, or a faction's name.", Form.REMARK))
        elif not rows:
            nothing = "Nothing found yet." if self.loader.is_busy else "Nothing is named like that."
            advice = "Type a name, or a few words from a rule. The spelling need not be exact."
            rows.append(Row("none", nothing if query else advice, Form.REMARK, tone=theme.Tone.MUTED))
        self.results.show_rows(rows)
        same = (n for n, one in enumerate(self._found[:_MOST_SHOWN]) if kept and one.identity() == kept)
        key = rows[next(same, 0)].key
        self.results.go_to(key)
        self.results.mark(*[key] * bool(self._found))

    def _row(self, place: int, article: Article) -> Row:
        kind, icon = KINDS[article.subject]
        return Row(str(place), article.name, aside=kind, note=article.whose(self._first), icon=icon)

    def _show_current(self) -> None:
        self._pause.stop()
        row = self.results.current
        if row and row.key.isdecimal():
            self.results.mark(row.key)
            self.view.start_at(self.loader.codex, self._found[int(row.key)], self._first)
        elif not self._found:
            self.view.start_at(self.loader.codex, None, "")

    def _show_title(self) -> None:
        self.title.setText(self.view.article.name if self.view.article else "")
        if self.back.hasFocus() and not self.view.can_go_back:
            self.view.setFocus()
        self.back.setVisible(self.view.can_go_back)

    def _show_status(self) -> None:
        loader, text = self.loader, ""
        if loader.is_busy and loader.game:
            text = f"Reading the factions: {len(loader.chapters)} of {len(loader.game.factions)}…"
        elif problems := loader.codex.problems:
            text = f"Some entries are missing, because of {plural(len(problems), 'flaw')}. {problems[0]}"
        self.status.setText(text)
        self.status.setVisible(bool(text))
