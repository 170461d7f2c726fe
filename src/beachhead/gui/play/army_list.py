"""One side's army, to read and to mark: casualties, wounds, broken squads and destroyed ones."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from beachhead.army import Model, Role, Rule
from beachhead.army.wording import counted, model_name, plural
from beachhead.gui import plain
from beachhead.gui.play.buttons import big_button, shortened
from beachhead.gui.play.referee import Referee
from beachhead.gui.play.rows import Row, RowList
from beachhead.gui.widgets.flow import FlowLayout
from beachhead.gui.widgets.stat_lines import stat_lines
from beachhead.gui.widgets.styles import styled
from beachhead.play import casualties, morale
from beachhead.play.casualties import Alike
from beachhead.play.due import Ruling
from beachhead.play.game import Entry
from beachhead.play.situation import Place, Situation, SquadKey
from beachhead.play.words import has_beach
from beachhead.setup.naming import the_edge


class Chip(QWidget):
    """A tap takes a wound or a model from those alike, and the small button gives one back."""

    def __init__(self, referee: Referee, squad: SquadKey, alike: Alike) -> None:
        super().__init__()
        self._referee, self._squad, self._alike = referee, squad, alike
        self.take_button = big_button("", partial(referee.rule, self._take))
        self.give_button = big_button("+", partial(referee.rule, self._give))
        self.fall_button = big_button("Falls", partial(referee.rule, self._fall))
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 6, 0)
        line.setSpacing(1)
        for button in (self.take_button, self.fall_button, self.give_button):
            line.addWidget(button)
        self.refresh()

    def refresh(self) -> None:
        now, alike = self._referee.now, self._alike
        left, wounds = len(self._living(now)), now.wounds[self._squad.side, alike.models[0].id]
        if len(alike.models) > 1:
            state = f"  {left}/{len(alike.models)}"
        elif alike.wounds == 1 or not left:
            state = ""
        elif alike.wounds:
            state = f"  W {max(alike.wounds - wounds, 1)}/{alike.wounds}"
        else:
            state = f": {plural(wounds, 'wound')} taken" if wounds else ": no wound taken"
        self.take_button.setText(plain.caption(shortened(alike.name) + state))
        font = self.take_button.font()
        font.setStrikeOut(not left)
        self.take_button.setFont(font)
        is_at_risk = bool(left) and self._squad.whole not in now.exits
        self.take_button.setEnabled(is_at_risk)
        self.fall_button.setVisible(alike.wounds is None and len(morale.own_models(now, self._squad)) > 1)
        self.fall_button.setEnabled(is_at_risk)
        self.give_button.setEnabled(bool(wounds) or left < len(alike.models))
        what = "a casualty" if alike.wounds == 1 else "a wound"
        doings = {
            self.take_button: f"mark {what}",
            self.fall_button: "falls",
            self.give_button: "give one back",
        }
        for button, doing in doings.items():
            button.setAccessibleName(f"{now.name(self._squad)}, {alike.name}: {doing}")
            button.setToolTip(plain.tooltip(f"{alike.name}: {doing}"))

    def _living(self, now: Situation) -> tuple[Model, ...]:
        return now.living(self._squad.side, self._alike.models)

    def _take(self, now: Situation) -> list[Entry]:
        return casualties.wound(now, self._squad.side, self._living(now)[-1])

    def _fall(self, now: Situation) -> list[Entry]:
        return casualties.mark_casualty(now, self._squad.side, self._living(now)[-1], lost=True)

    def _give(self, now: Situation) -> list[Entry]:
        side, models = self._squad.side, self._alike.models
        if fallen := [model for model in models if (side, model.id) in now.lost]:
            return casualties.mark_casualty(now, side, fallen[0], lost=False)
        return casualties.heal(now, side, models[0])


class SquadRow(Row):
    def __init__(self, referee: Referee, squad: SquadKey) -> None:
        self._referee, self._squad = referee, squad
        breaks = partial(morale.mark_broken, squad=squad)
        self.beach_button = self._button("Breaks on the beach", partial(breaks, on_beach=True))
        self.break_button = self._button("Breaks", partial(breaks, on_beach=False))
        self.rally_button = self._button("Rallies", partial(morale.mark_rallied, squad=squad))
        self.destroy_button = self._button(
            "Destroyed", lambda now: casualties.mark_destroyed(now, squad, morale.own_models(now, squad))
        )
        self.stats_button = big_button("Stats", self.refresh)
        self.stats_button.setCheckable(True)
        self._buttons = (
            self.beach_button,
            self.break_button,
            self.rally_button,
            self.destroy_button,
            self.stats_button,
        )
        super().__init__(self.break_button, self.rally_button, self.destroy_button, self.stats_button)
        self.chips: list[Chip] = []
        self._exit_buttons: list[QPushButton] = []
        self._made_for: object = None
        self._strip = QWidget()
        self._flow = FlowLayout(self._strip, spacing=4)
        # This button is too wide to stand beside the title.
        self._flow.addWidget(self.beach_button)
        self.stats = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        for widget in (self._strip, self.stats):
            self.column.addWidget(widget)

    def refresh(self) -> None:
        now, squad = self._referee.now, self._squad
        name, models = now.name(squad), morale.own_models(now, squad)
        unit, is_alive = (
            now.setup.side(squad.side).army.unit_by_id[squad.unit],
            bool(now.living(squad.side, models)),
        )
        strength = casualties.strength(now, squad.side, models) if models[1:] else ""
        owner = self._referee.document.battle.unit_owners(squad.side).get(squad.unit)
        self.title.setText(" · ".join(filter(None, (name, strength, owner))))
        self.subtitle.setText(casualties.stat_line(unit, models))
        self.subtitle.setVisible(is_alive and bool(self.subtitle.text()))
        self.detail.setText(morale.advice(now, squad))
        self.detail.setVisible(bool(self.detail.text()))
        styled(self.detail, "warning" if squad in now.broken or not is_alive else "hint")
        is_here = is_alive and casualties.is_on_the_table(now, squad)
        is_exposed = bool(now.places(squad) & {Place.ON_THE_TABLE, Place.IN_THE_WATER})
        is_steady = is_here and is_exposed and squad not in now.broken
        self.beach_button.setVisible(is_steady and morale.can_break(now, squad, on_beach=True))
        self.break_button.setVisible(is_steady and morale.can_break(now, squad, on_beach=False))
        self.break_button.setText("Breaks inland" if has_beach(now.setup) else "Breaks")
        self.rally_button.setVisible(is_here and squad in now.broken)
        self.destroy_button.setVisible(is_alive and squad.whole not in now.exits)
        for button in self._buttons:
            button.setAccessibleName(f"{name}: {button.text().lower()}")
        self._show_strip(now, models, is_here)
        self.stats.setVisible(self.stats_button.isChecked())
        if self.stats_button.isChecked():
            carried = (
                f"{model_name(each)}: {', '.join(counted(each.wargear))}" for each in models if each.wargear
            )
            gear = "\n".join((*dict.fromkeys(carried), *counted(unit.wargear)))
            rules = (*unit.rules, Rule("Wargear", gear)) if gear else unit.rules
            letters = self.width() // self.fontMetrics().averageCharWidth() - 8
            self.stats.setText(stat_lines(unit.profiles, rules, letters) or "The list gives no stat lines.")

    def _button(self, caption: str, ruling: Ruling) -> QPushButton:
        return big_button(caption, partial(self._referee.rule, ruling))

    def _show_strip(self, now: Situation, models: tuple[Model, ...], is_here: bool) -> None:
        squad, groups = self._squad, casualties.groups_of(now, self._squad, models)
        exits: dict[str, Ruling] = {
            f"Leaves by {the_edge(now.setup, edge)}": partial(casualties.leave, squad=squad, edge=edge)
            for edge in (casualties.ways_out(now, squad) if is_here else ())
        }
        if squad.whole in now.exits:
            exits = {"Has not left": partial(casualties.come_back, squad=squad)}
        if (groups, list(exits)) != self._made_for:
            self._made_for = groups, list(exits)
            for widget in (*self.chips, *self._exit_buttons):
                self._flow.removeWidget(widget)
                widget.hide()
                widget.deleteLater()
            self.chips = [Chip(self._referee, squad, alike) for alike in groups]
            self._exit_buttons = [self._button(*each) for each in exits.items()]
            for widget in (*self.chips, *self._exit_buttons):
                self._flow.addWidget(widget)
                widget.show()
            self._flow.removeWidget(self.beach_button)
            self._flow.addWidget(self.beach_button)
        for chip in self.chips:
            chip.refresh()
        for button in self._exit_buttons:
            button.setAccessibleName(f"{now.name(squad)}: {button.text().lower()}")


class ArmyList(RowList[SquadKey, SquadRow]):
    def __init__(self, referee: Referee, side: Role) -> None:
        super().__init__(partial(SquadRow, referee), f"The {side} has no units. Add some in the Armies step.")
        self._referee, self._side = referee, side

    def refresh(self) -> None:
        self.show_rows(morale.squads(self._referee.now, self._side))
