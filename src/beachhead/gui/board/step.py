"""A step with two boards: those who have no place yet, and the places."""

from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy, QSplitter, QWidget

from beachhead.army import Finding, Role
from beachhead.battle.values import Edit
from beachhead.checks.reporting import some_of
from beachhead.gui.board.board import Board
from beachhead.gui.board.cards import Target
from beachhead.gui.board.marks import ids_of, name_of
from beachhead.gui.board.mover import Ids, Move, Mover
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.step import Step
from beachhead.gui.widgets.obstacles import tell_obstacles
from beachhead.gui.widgets.slow_edit import SlowEdit
from beachhead.gui.widgets.status import StatusLabel

# A larger army takes noticeably long to plan, so it is planned off the window's thread.
_MODELS_PLANNED_AT_ONCE = 300


class BoardsStep(Step):
    waiting: Board
    field: Board

    def __init__(self, document: BattleDocument, role: Role, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
        self.role, self._usual_hint = role, ""
        self.task = SlowEdit(self, document)
        self.mover = Mover(document, self.role, self.move_for, self.has_room, self)

    def move_for(self, held: Ids, target: Target) -> Move | None:
        raise NotImplementedError

    def has_room(self, held: Ids, target: Target) -> bool | None:
        raise NotImplementedError

    def fill_menu(self, menu: QMenu, target: Target, ids: Ids) -> None:
        raise NotImplementedError

    def act(self, action: str, target: Target) -> None:
        """A control on a card was clicked."""
        raise NotImplementedError

    def open(self, target: Target) -> None:
        raise NotImplementedError

    def delete(self, ids: Ids) -> None:
        raise NotImplementedError

    def add_board(self, slot: QBoxLayout, name: str, card_ems: float) -> Board:
        board = Board(self.mover, name, card_ems, self.fill_menu)
        board.triggered.connect(self.act)
        board.opened.connect(self.open)
        board.delete_pressed.connect(lambda: self.delete(self.selection))
        board.moved.connect(self._follow)
        board.selection_changed.connect(lambda: self._share_selection(board))
        slot.addWidget(board)
        return board

    def finish(self, splitter: QSplitter, hint: StatusLabel) -> None:
        """Complete the layout. Call it after both boards have been added."""
        self._hint = hint
        splitter.setStretchFactor(0, 1)
        splitter.setStretchFactor(1, 6)
        em = self.fontMetrics().height()
        # The boards take the height that is left, however much their gauges would like.
        splitter.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        splitter.setMinimumHeight(15 * em)
        splitter.setSizes([16 * em, 48 * em])
        self.mover.held_changed.connect(self.explain)

    def set_usual_hint(self, text: str) -> None:
        self._usual_hint = text
        # A fixed height keeps the boards from moving under the pointer when the hint changes.
        self._hint.keep_room_for(text)

    @property
    def selection(self) -> Ids:
        """The selected ids, without any that an edit has since removed."""
        battle = self.document.battle
        side, labels = battle.side(self.role), battle.labels(self.role)
        return tuple(each for each in self.field.selection if each in side.army.model_by_id or each in labels)

    def reveal(self, finding: Finding) -> None:
        if finding.side is self.role and finding.subjects:
            army, first = self.document.battle.side(self.role).army, finding.subjects[0]
            if first in army.model_by_id:
                self.show_ids(tuple(each for each in finding.subjects if each in army.model_by_id))
            else:
                self.show_ids(ids_of(army.unit_by_id[first].models) if first in army.unit_by_id else (first,))

    def show_ids(self, ids: Ids, *, focus: bool = True) -> None:
        if not self.field.reveal(ids, focus=focus):
            self.waiting.reveal(ids, focus=focus)

    def put(self, ids: Ids, target: Target) -> None:
        self.field.put(ids, target)

    def plan(self, name: str, edit: Edit) -> None:
        """Plan the side, which may be slow."""

        def done(changed: bool) -> None:
            if not changed:
                self.document.notice.emit(f"{name}: that is how the plan stands already.")
            tell_obstacles(self, self.task, self.document, [self.role])

        self.field.select(())
        if len(self.document.battle.side(self.role).army.model_by_id) <= _MODELS_PLANNED_AT_ONCE:
            done(self.document.apply(name, edit))
        else:
            self.task.apply(name, edit, done)

    def explain(self) -> None:
        """Say what the player can do next."""
        battle, ids = self.document.battle, self.selection
        side, labels = battle.side(self.role), battle.labels(self.role)
        things = [labels[each] for each in ids if each in labels]
        name = some_of(things) if things else name_of(side, ids)
        if not ids:
            text = self._usual_hint
        elif self.mover.held:
            text = f"Moving {name}. Drop, click or press Space on its place. Esc cancels."
        else:
            text = f"Selected: {name}. Drag it, or Space picks it up. Right-click for a menu."
        self._hint.setText(text)

    def _share_selection(self, changed: Board) -> None:
        for board in (self.waiting, self.field):
            board.select(changed.selection)
        self.explain()

    def _follow(self, ids: Ids) -> None:
        """Reveal the moved ids. If the waiting list has the focus, it keeps it."""
        self.show_ids(ids, focus=not self.waiting.hasFocus())
