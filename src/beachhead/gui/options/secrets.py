"""What each side holds in secret: its strategy cards and its mission."""

from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGroupBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.battle.edits.options import draw_mission, hold_card, set_mission
from beachhead.gui import plain, theme
from beachhead.gui.deployment.wording import card_effect
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.widgets.styles import hint, styled
from beachhead.play.replay import situation_of
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.naming import card_name


class _TwoSides(QGroupBox):
    """A column for each side, which is hidden with that side. It is made for one scenario."""

    help_wanted = Signal(str)

    def __init__(self, document: BattleDocument, title: str, advice: str, topic: str) -> None:
        super().__init__(title)
        self._document = document
        self._sides: dict[Role, QWidget] = {}
        rule = styled(QPushButton("Rule"), "link")
        rule.setAccessibleName(f"Read the rule on {title.lower()}")
        rule.clicked.connect(lambda: self.help_wanted.emit(topic))
        heading, self._row, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        heading.addWidget(hint(advice), 1)
        heading.addWidget(rule)
        self._row.setSpacing(16)
        column.addLayout(heading)
        column.addLayout(self._row)

    def refresh(self) -> None:
        for role, side in self._sides.items():
            side.setVisible(self._shows(role))

    def _shows(self, role: Role) -> bool:
        return self._document.shows(role)

    def _add_side(self, role: Role, *widgets: QWidget) -> None:
        side = self._sides[role] = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        name = capital(side_name(self._document.battle.scenario, role))
        for widget in (styled(plain.label(name, wrap=True), "strong"), *widgets):
            column.addWidget(widget)
        column.addStretch()
        self._row.addWidget(side, 1)


class CardsBox(_TwoSides):
    def __init__(self, document: BattleDocument) -> None:
        advice = "Tick the cards in hand that bear on this scenario."
        super().__init__(document, "Strategy cards", advice, "strategy-cards")
        self.ticks: dict[tuple[Role, str], QCheckBox] = {}
        for role in Role:
            ticks = []
            by_effect: dict[str, list[str]] = {}
            for card in document.battle.scenario.card_by_id.values():
                name = card_name(document.battle.scenario, card.id)
                tick = self.ticks[role, card.id] = QCheckBox(plain.caption(name))
                tick.setAccessibleName(f"The {role} holds {name}")
                tick.clicked.connect(partial(self._ticked, role, card.id))
                ticks.append(tick)
                by_effect.setdefault(card_effect(document.battle, role, card), []).append(name)
            effects = (f"{listed(names, 'or')} {effect}." for effect, names in by_effect.items() if effect)
            self._add_side(role, *ticks, hint(" ".join(effects)))

    def refresh(self) -> None:
        super().refresh()
        for (role, card), tick in self.ticks.items():
            tick.setChecked(card in self._document.battle.side(role).cards)

    def _ticked(self, role: Role, card: str, *_: object) -> None:
        edit = partial(hold_card, role=role, card=card, held=self.ticks[role, card].isChecked())
        self._document.apply(f"Change the {role}'s cards", edit)


class MissionsBox(_TwoSides):
    def __init__(self, document: BattleDocument) -> None:
        advice = "To keep a mission secret, first show only your own side, with the box at the top right."
        super().__init__(document, "Secret missions", advice, "missions")
        self.dice = Random()
        self.boxes: dict[Role, QComboBox] = {}
        self.texts = {role: hint() for role in Role if document.battle.scenario.missions_of(role)}
        for role, text in self.texts.items():
            box = self.boxes[role] = QComboBox()
            box.setAccessibleName(f"The {role}'s mission")
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.addItem("None yet")
            for mission in document.battle.scenario.missions_of(role):
                box.addItem(mission.label, mission.id)
            box.activated.connect(partial(self._picked, role))
            draw = QPushButton(theme.icon("dice-multiple"), "Draw at random")
            draw.setAccessibleName(f"Draw the {role}'s mission")
            draw.clicked.connect(partial(self._draw, role))
            self._add_side(role, box, draw, text)

    def refresh(self) -> None:
        super().refresh()
        battle = self._document.battle
        for role, box in self.boxes.items():
            held = battle.side(role).mission if self._shows(role) else None
            mission = battle.scenario.mission_by_id.get(held or "")
            box.setCurrentIndex(max(0, box.findData(mission.id)) if mission else 0)
            self.texts[role].setText(mission.text if mission else "")

    def _shows(self, role: Role) -> bool:
        """A game is played with both sides on show, so until it ends that view hides both missions."""
        battle = self._document.battle
        is_playing = battle.game is not None and not situation_of(battle, battle.game).ended
        return self._document.viewer is role if is_playing else super()._shows(role)

    def _picked(self, role: Role, index: int) -> None:
        edit = partial(set_mission, role=role, mission=self.boxes[role].itemData(index))
        self._document.apply(f"Pick the {role}'s mission", edit)

    def _draw(self, role: Role, *_: object) -> None:
        if not self._document.apply(
            f"Draw the {role}'s mission", partial(draw_mission, role=role, dice=self.dice)
        ):
            self._document.notice.emit("You drew the same mission again.")
