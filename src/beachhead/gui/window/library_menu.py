"""The Library menu, and its commands again as buttons in the corner of the menu bar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from beachhead.gui import plain, theme
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.menus import add_command
from beachhead.gui.widgets.styles import styled
from beachhead.gui.window import kinds

if TYPE_CHECKING:
    from beachhead.gui.window.main_window import MainWindow


class LibraryMenu(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        jobs = window.library_jobs
        self._for_lists = (
            ("Use in a battle…", "sword-cross", jobs.battle_with),
            ("Make a variant…", "source-branch", jobs.variant_of),
            ("Compare…", "compare-horizontal", jobs.compare),
        )
        self._home = ("Back to the library", "bookshelf", window.close_document)
        self.menu = QMenu("&Library", window.ui.menu_bar)
        self.menu.aboutToShow.connect(self._fill)
        window.ui.menu_bar.insertMenu(window.ui.battle_menu.menuAction(), self.menu)
        self.buttons: dict[str, QPushButton] = {}
        self.saved = styled(plain.label(), "hint")
        self._corner: QWidget | None = None

    def follow_document(self) -> None:
        current, bar = self._window.current, self._window.ui.menu_bar
        if not (current or self._corner):
            return
        self._corner = self._corner or self._make_corner()
        for text, *_ in self._for_lists:
            self.buttons[text].setVisible(self._has_list)
        self.saved.setVisible(self._has_list)
        self.show_saved()
        self._corner.setVisible(current is not None)
        # The bar lays its corner out only when it is set.
        self._corner.adjustSize()
        bar.setCornerWidget(self._corner)

    def show_saved(self) -> None:
        current = self._window.current
        if not (current and current.self_saving):
            return
        if not current.self_saving.applies:
            text = "Not in the library"
        elif current.self_saving.problem:
            text = "Not saved"
        else:
            text = "Saved" if current.document.path and not current.document.modified else "Saves itself"
        self.saved.setText(text)
        self.saved.setToolTip(plain.tooltip(current.self_saving.problem or str(current.document.path or "")))
        styled(self.saved, "error" if current.self_saving.problem else "hint")

    @property
    def _has_list(self) -> bool:
        return self._window.current is not None and self._window.current.kind is kinds.lists()

    def _make_corner(self) -> QWidget:
        corner = QWidget(self._window.ui.menu_bar)
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 0, 6, 0)
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.saved.setMinimumWidth(self.saved.fontMetrics().horizontalAdvance("Not in the library  "))
        row.addWidget(self.saved)
        for text, icon, slot in (*self._for_lists, self._home):
            button = self.buttons[text] = styled(QPushButton(theme.icon(icon, Tone.ACCENT), text), "link")
            # The keyboard reaches the same commands through the menu.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(lambda _=False, slot=slot: slot())
            row.addWidget(button)
        return corner

    def _fill(self) -> None:
        window, menu = self._window, self.menu
        current, jobs = window.current, window.library_jobs
        menu.clear()
        add_command(menu, self._home[0], self._home[2], self._home[1], enabled=current is not None)
        if (
            current
            and not current.is_in_library
            and not (current.self_saving and current.self_saving.applies)
        ):
            add_command(menu, f"Save this {current.kind.name} in the library", current.save_in_library)
        menu.addSeparator()
        for text, icon, slot in self._for_lists:
            add_command(menu, text, slot, icon, enabled=self._has_list)
        if page := window.workspace:
            menu.addSeparator()
            for role in page.sources.shown_roles():
                add_command(menu, f"Choose the {role}'s army…", partial(page.sources.choose_list, role))
                add_command(menu, f"Save the {role}'s army in the library", partial(page.sources.keep, role))
        menu.addSeparator()
        add_command(menu, "Codex", jobs.show_codex, "book-open-variant")
        add_command(menu, "Show the library's folder", jobs.show_folder, "folder-open-outline")
        add_command(menu, "Move the library…", jobs.change_folder, enabled=current is None)
