"""Both sides' combat squads, side by side."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from beachhead.army import Finding, Role, UnitTrait
from beachhead.army.unit_edits import set_unit_traits
from beachhead.army.wording import model_name
from beachhead.battle.edits import armies, squads
from beachhead.gui.board import marks
from beachhead.gui.board.board import Board
from beachhead.gui.board.cards import Target
from beachhead.gui.board.curtain import Curtain
from beachhead.gui.board.destinations import Destination, add_destinations
from beachhead.gui.board.mover import Ids, Move, Mover
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.squads_step_form import Ui_SquadsStep
from beachhead.gui.squads.sections import MARK_TACTICAL, REJOIN_ALL, RESPLIT, SPLIT_ALL, TOGGLE, sections
from beachhead.gui.step import Step
from beachhead.gui.widgets.menus import add_command, add_submenu

_HINT = "Tick Split on a squad. To swap two men, drag one onto the other, or click one and then the other."


class SquadsStep(Step):
    def __init__(self, document: BattleDocument, parent: QWidget | None = None) -> None:
        super().__init__(document, parent)
        self.ui = Ui_SquadsStep()
        self.ui.setupUi(self)
        self.boards: dict[Role, Board] = {}
        self._curtains: dict[Role, Curtain] = {}
        for role in Role:
            mover = Mover(document, role, partial(self._swap, role), lambda *_: None, self)
            name = f"The {role}'s squads"
            board = self.boards[role] = Board(
                mover, name, 25, partial(self._fill_menu, role), click_takes=True
            )
            board.triggered.connect(partial(self._act, role))
            mover.held_changed.connect(partial(self._explain, role))
            self._curtains[role] = Curtain(self, role, board, "call-split", "its squads will be here")
            self.ui.sides.addWidget(self._curtains[role], 1)
        self.ui.hint.setText(_HINT)
        self.ui.rules_button.clicked.connect(lambda: self.help_wanted.emit("combat-squads"))

    def refresh(self) -> None:
        for role, board in self.boards.items():
            board.show_sections(sections(self.document, role) if self._curtains[role].draw() else ())

    def reveal(self, finding: Finding) -> None:
        if finding.side and finding.subjects:
            board = self.boards[finding.side]
            if not board.reveal(finding.subjects[1:]):
                board.reveal_card(finding.subjects[0])

    def _explain(self, role: Role) -> None:
        held, army = self.boards[role].mover.held, self.document.battle.side(role).army
        if len(held) == 1 and held[0] in army.model_by_id:
            man = model_name(army.model_by_id[held[0]])
            self.ui.hint.setText(
                f"Now choose the man of the other half who changes places with {man}. Esc cancels."
            )
        else:
            self.ui.hint.setText(_HINT)

    def _others(self, role: Role, man: str) -> Ids:
        """The models that the selected one could change places with."""
        side = self.document.battle.side(role)
        unit = side.army.unit_of.get(man)
        split = side.split_of.get(unit.id) if unit else None
        return tuple(each for half in split.halves if man not in half for each in half) if split else ()

    def _swap(self, role: Role, held: Ids, target: Target) -> Move | None:
        if len(held) != 1 or len(target.ids) != 1 or target.ids[0] not in self._others(role, held[0]):
            return None
        army = self.document.battle.side(role).army
        names = " and ".join(model_name(army.model_by_id[each]) for each in (*held, *target.ids))
        edit = partial(squads.swap_men, role=role, one=held[0], other=target.ids[0])
        return Move(f"Swap {names}", edit, target, lambda _: f"{names} change halves.")

    def _act(self, role: Role, action: str, target: Target) -> None:
        side, unit_id = self.document.battle.side(role), target.card
        name, apply = side.army.label.get(unit_id), self.document.apply
        if action == TOGGLE and unit_id in side.split_of:
            apply(f"Rejoin {name}", lambda battle: squads.rejoin(battle, role, unit_id))
        elif action in (TOGGLE, RESPLIT):
            apply(f"Split {name}", lambda battle: squads.split(battle, role, unit_id))
        elif action == SPLIT_ALL:
            apply("Split every squad", lambda battle: squads.split_all(battle, role))
        elif action == REJOIN_ALL:
            apply("Rejoin every squad", lambda battle: squads.rejoin_all(battle, role))
        elif action == MARK_TACTICAL:
            traits = (*side.army.unit_by_id[unit_id].traits, UnitTrait.TACTICAL)
            apply(
                f"Mark {name} as tactical",
                lambda battle: armies.edit_army(
                    battle, role, lambda army: set_unit_traits(army, unit_id, traits)
                ),
            )
            self.boards[role].reveal_card(unit_id)

    def _fill_menu(self, role: Role, menu: QMenu, target: Target, ids: Ids) -> None:
        side, board = self.document.battle.side(role), self.boards[role]
        if target.ids and (others := self._others(role, target.ids[0])):
            men = (side.army.model_by_id[each] for each in others)
            places = [
                Destination(model_name(m), target._replace(ids=(m.id,)), marks.model_icon(m)) for m in men
            ]
            fill = partial(add_destinations, places=places, go=partial(board.put, target.ids))
            add_submenu(menu, "Swap with", "swap-horizontal", fill)
        if target.card in side.split_of:
            add_command(menu, "Split it again", partial(self._act, role, RESPLIT, target), "auto-fix")
            add_command(menu, "Rejoin", partial(self._act, role, TOGGLE, target), "call-merge")
        elif target.card and target.section == "able":
            add_command(menu, "Split", partial(self._act, role, TOGGLE, target), "call-split")
        add_command(menu, "Rules of combat squads", self.ui.rules_button.click, "book-open-variant")
