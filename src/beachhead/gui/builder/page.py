"""The builder: the units on offer, the list, and the options of what is selected."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Finding
from beachhead.army.wording import number, plural
from beachhead.gui import dialogs, theme
from beachhead.gui.builder.building import Building
from beachhead.gui.builder.cost_limits import CostLimitsDialog
from beachhead.gui.builder.details import Details
from beachhead.gui.builder.list_rows import ListRows
from beachhead.gui.builder.new_force import NewForceDialog
from beachhead.gui.builder.offer_rows import category_key, offer_rows
from beachhead.gui.builder.offered import Offered
from beachhead.gui.builder.ordering import leaders_first
from beachhead.gui.builder.rows import Form, Row
from beachhead.gui.builder.searching import ArrowsGoTo, holding
from beachhead.gui.data.dialog import open_data_dialog
from beachhead.gui.forms.builder_form import Ui_Builder
from beachhead.gui.theme import Tone
from beachhead.gui.widgets.fields import WindowUndo, on_typed, show_text
from beachhead.gui.widgets.menus import hang_menu
from beachhead.gui.widgets.styles import styled
from beachhead.roster import edits
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.engine.nodes import Node
from beachhead.roster.explaining.problems import problems_of
from beachhead.roster.views.offers import Offer, OfferCategory
from beachhead.roster.views.spending import other_cost_types, other_spending, spending


class BuilderPage(QWidget):
    models_wanted = Signal(str)
    """Carries the id of the selected unit or force."""

    def __init__(self, parent: QWidget, building: Building, export_menu: QMenu, army_menu: QMenu) -> None:
        """Made in its parent, since Qt styles every widget anew when a page is moved into one."""
        super().__init__(parent)
        self.building = building
        self._previewed = ""
        self._categories: Sequence[OfferCategory] = ()
        self._offered, self._with_hidden = Offered(self), Offered(self, hidden=True)
        self._offered.arrived.connect(self._show_again)
        self._with_hidden.arrived.connect(self._show_again)
        self._offered_to: Node | None = None
        # Judging every unit on offer is the slowest part of an edit, so it waits until the click is painted.
        self._offers_soon = QTimer(self, singleShot=True, interval=100)
        self._offers_soon.timeout.connect(self._catch_up)
        self.ui = ui = Ui_Builder()
        ui.setupUi(self)
        self.details = Details(ui.across, building)
        ui.across.addWidget(self.details)
        for place, width in enumerate((275, 285, 420)):
            ui.across.setStretchFactor(place, width)
        ui.across.setSizes([275, 285, 420])
        ui.models_button.setIcon(theme.icon("account-group-outline"))
        ui.models_button.clicked.connect(lambda: self.models_wanted.emit(building.selected))
        hang_menu(ui.export_button, export_menu)
        hang_menu(ui.more_button, self._more_menu(army_menu))
        on_typed(
            ui.name,
            lambda name: building.change("Rename the army", lambda r: edits.rename(r, r.id, name.strip())),
        )
        ui.limit.setSingleStep(50)
        ui.limit.valueChanged.connect(self._set_limit)
        ui.search.textChanged.connect(self._search)
        ui.search.returnPressed.connect(self._add_previewed)
        ArrowsGoTo(ui.offers, ui.search)
        WindowUndo(self, ui.search)
        ui.bars.category_wanted.connect(self._show_category)
        ui.offers.visited.connect(self._preview)
        ui.units.visited.connect(lambda row: self.reveal(row.subject))
        tools = self.details.ui
        tools.add_button.clicked.connect(self._add_previewed)
        self._command("Rename", "", "F2", self._rename)
        tools.duplicate_button.setDefaultAction(
            self._command("Duplicate", "content-duplicate", "Ctrl+D", self._duplicate)
        )
        tools.remove_button.setDefaultAction(
            self._command("Remove", "trash-can-outline", "Del", self._remove)
        )
        QShortcut(QKeySequence.StandardKey.Find, self, self._find)
        QShortcut(QKeySequence("Ctrl+Shift+F"), self, self.details.find_option)

    def refresh(self) -> None:
        ui, roster = self.ui, self.building.roster
        evaluation, selected = evaluate(roster), self._selected()
        if not ui.name.isModified():
            show_text(ui.name, roster.name)
        points, limit = evaluation.points, evaluation.points_limit
        ui.total.setText(f"{number(points)} of")
        ui.limit.setSpecialValueText("no limit")
        ui.limit.show_points(limit)
        left = Decimal(0) if limit is None else limit - points
        styled(ui.left, "error" if left < 0 else "hint")
        ui.left.setText("" if limit is None else f"{number(abs(left))} {'over' if left < 0 else 'left'}")
        guesses = sum(model.guessed for model in self.building.army.model_by_id.values())
        ui.models_button.setText(f"Models ({plural(guesses, 'guess', 'guesses')})" if guesses else "Models")
        bars = leaders_first(spending(roster, selected.force.id), lambda bar: bar.name)
        bars.sort(key=lambda bar: not bar.unit)
        ui.bars.show_bars([*bars, *other_spending(roster)], max(points, limit or points))
        self._limits_action.setVisible(bool(other_cost_types(roster)))
        ui.units.show_rows(list(ListRows(self.building, self.reveal)))
        if self._offered_to and selected.force.option.book is not self._offered_to.option.book:
            ui.search.clear()
        can_wait = not self._previewed and selected.force is self._offered_to
        if not can_wait:
            self._show_offers()
        self._show_details()
        if can_wait:
            self._offers_soon.start()

    def reveal(self, its_id: str) -> None:
        """Select the unit that holds a selection, and unfold its options down to that selection."""
        if node := evaluate(self.building.roster).nodes.get(its_id):
            force, self._previewed = self._selected().force, ""
            self.building.selected = node.id if node.is_force else node.root.id
            if node.force is force:
                self._show_details()
            else:
                self.refresh()
            self.details.reveal(node)

    def reveal_finding(self, finding: Finding) -> None:
        problems = problems_of(self.building.roster)
        unit = self.building.army.unit_by_id.get(finding.subjects[0]) if finding.subjects else None
        problem = self.building.problem_behind(finding)
        self.reveal(problem.subject_id if problem else unit.origin if unit else "")
        self.ui.units.go_to(self.building.selected)
        if problem:
            place = [one for one in problems if one.unit_id == problem.unit_id].index(problem)
            for key in (f"{problem.unit_id}!{place} fix", f"{problem.unit_id}!{place}"):
                self.ui.units.go_to(key, through=["problems"])

    def _more_menu(self, army_menu: QMenu) -> QMenu:
        menu, building = QMenu(self), self.building
        menu.addAction(
            "Add allies or a further force…", lambda: NewForceDialog(self, building, allies=True).open()
        )
        self._limits_action = menu.addAction(
            "Limits on other costs…", lambda: CostLimitsDialog(self, building).open()
        )
        self.show_hidden = menu.addAction("Show what the data hides")
        self.show_hidden.setCheckable(True)
        self.show_hidden.toggled.connect(self._show_again)
        menu.addAction("Game data…", lambda: open_data_dialog(self.window(), building.installed))
        menu.addSeparator()
        menu.addActions([action for action in army_menu.actions() if not action.menu()])
        return menu

    def _command(self, text: str, icon: str, keys: str, slot: Callable[[], object]) -> QAction:
        action = QAction(text, self, shortcut=QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setShortcutVisibleInContextMenu(True)
        action.setToolTip(f"{text} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        if icon:
            action.setIcon(theme.icon(icon))
        action.triggered.connect(lambda: slot())
        self.ui.units.addAction(action)
        return action

    def _selected(self) -> Node:
        """The selected unit or force, or else the first force.

        After an undo or an import, the id may be gone, or may name a part of some other unit.
        """
        roster = self.building.roster
        nodes = evaluate(roster).nodes
        node = nodes.get(self.building.selected)
        return node if node and (node.is_force or node.root is node) else nodes[roster.forces[0].id]

    def _catch_up(self) -> None:
        if self.building.is_linked:
            self._show_offers()

    def _show_again(self) -> None:
        query = self.ui.search.text()
        is_typing = query and self.ui.search.hasFocus() and not self.ui.search.hasSelectedText()
        is_known = any(one.key == self._previewed for category in self._categories for one in category.offers)
        if self.building.is_linked and is_typing and not is_known:
            self._search(query)
        elif self.building.is_linked:
            self._show_offers()
            self._show_details()

    def _show_offers(self) -> None:
        """What the data hides is slow to explain, so a search turns to it only when nothing else fits."""
        query, roster, force = self.ui.search.text().strip(), self.building.roster, self._selected().force
        self._offers_soon.stop()
        self._offered_to = force
        by_category = self._offered.of(roster, force.id)
        if by_category is None:
            self._categories = ()
            self.ui.offers.show_rows([Row("waiting", "Pricing the units…", tone=Tone.MUTED)])
            return
        names = (f"{offer.name} {category.name}" for category in by_category for offer in category.offers)
        if self.show_hidden.isChecked() or (query and not holding(query, names)):
            by_category = self._with_hidden.of(roster, force.id) or by_category
        self._categories = leaders_first(by_category, lambda category: category.name)
        self.ui.offers.show_rows(list(offer_rows(self._categories, query, self._add)))

    def _show_details(self) -> None:
        selected = self._selected()
        offer = next(
            (one for category in self._categories for one in category.offers if one.key == self._previewed),
            None,
        )
        if offer:
            self.details.show_offer(selected.force.id, offer)
        else:
            self.details.show_selected(selected, with_hidden=self.show_hidden.isChecked())
        self.ui.offers.mark(offer.key if offer else "")
        self.ui.units.mark("" if offer else selected.id)

    def _search(self, query: str) -> None:
        self._show_offers()
        found = (
            [line.row for line in self.ui.offers.lines if line.row.form is Form.OFFER]
            if query.strip()
            else []
        )
        wanted = query.strip().casefold()

        def distance(row: Row) -> tuple[bool, bool, bool, int]:
            name = row.text.casefold()
            return name != wanted, not holding(query, [name]), bool(row.tip), len(name)

        best = min(found, key=distance, default=None)
        self._previewed = best.key if best else ""
        self.ui.offers.go_to(self._previewed)
        self._show_details()

    def _show_category(self, category_id: str) -> None:
        if category_id:
            self.ui.search.clear()
            self.ui.offers.open_at(category_key(category_id, ""))

    def _find(self) -> None:
        self.ui.search.setFocus()
        self.ui.search.selectAll()

    def _preview(self, row: Row) -> None:
        if row.subject:
            self._previewed = row.subject
            if self._offers_soon.isActive():
                self._show_offers()
            self._show_details()

    def _add_previewed(self) -> None:
        row = self.ui.offers.current
        if self.details.offer:
            self._add(self.details.offer)
        elif row and row.more and self.ui.search.text().strip():
            row.more()
        self.ui.search.selectAll()

    def _add(self, offer: Offer) -> None:
        force_id, self._previewed = self._selected().force.id, ""
        self.building.change(f"Add {offer.name}", lambda roster: edits.select(roster, force_id, offer.key))
        self._scroll_to_selected()

    def _scroll_to_selected(self) -> None:
        selected = self.building.selected
        for key in (f"{selected}!0", f"{selected}!0 fix", selected):
            self.ui.units.go_to(key)

    def _set_limit(self) -> None:
        limit = self.ui.limit.points
        self.building.change(
            "Change the points limit",
            lambda r: edits.set_points_limit(r, limit),
            merge="limit",
        )

    def _rename(self) -> None:
        self.reveal(self._selected().id)
        self.details.ui.name.setFocus()
        self.details.ui.name.selectAll()

    def _duplicate(self) -> None:
        node, self._previewed = self._selected(), ""
        copy = edits.duplicate_force if node.is_force else edits.duplicate
        self.building.change(f"Duplicate {node.option.name.strip()}", lambda roster: copy(roster, node.id))
        self._scroll_to_selected()

    def _remove(self) -> None:
        node, roster = self._selected(), self.building.roster
        name = node.option.name.strip()
        if node.is_force and not node.parent and len(roster.forces) == 1:
            self.building.handle.notice.emit(
                "A list needs one force. To start again, choose More > Remove the army."
            )
            return
        if node.is_force and not dialogs.ask(
            self, "Remove the force", f"Remove {name} with its units?", "Remove"
        ):
            return
        order = [line.row.subject for line in self.ui.units.lines if line.row.subject]
        place = order.index(node.id)
        neighbour = "" if node.is_force else order[place + 1 if order[place + 1 :] else place - 1]
        remove = edits.remove_force if node.is_force else edits.remove
        self.building.change(f"Remove {name}", lambda roster: (remove(roster, node.id), neighbour))
        self._scroll_to_selected()
