"""The Landing step: troops ashore on the left, the waves and their craft on the right."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from beachhead.army import Finding, Role
from beachhead.battle.edits import craft as craft_edits
from beachhead.battle.edits import landing, options
from beachhead.battle.values import Battle
from beachhead.gui import theme
from beachhead.gui.board.cards import RULE_BUTTON, Target
from beachhead.gui.board.curtain import Curtain
from beachhead.gui.board.jumps import Jumps
from beachhead.gui.board.marks import ids_of
from beachhead.gui.board.mover import Ids, Move
from beachhead.gui.board.step import BoardsStep
from beachhead.gui.data.installed import InstalledData
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.forms.landing_step_form import Ui_LandingStep
from beachhead.gui.landing import menus, moves
from beachhead.gui.landing.cards import PIN, REMOVE
from beachhead.gui.landing.craft_dialog import edit_craft
from beachhead.gui.landing.sections import ASHORE, WAVE_ICONS, WAVE_TOPICS, Sections
from beachhead.gui.step import Step
from beachhead.gui.widgets.fields import count_of, show_count
from beachhead.gui.widgets.flow import flow
from beachhead.setup.landing_only import WAVE_TITLES, card_name, may_infiltrate
from beachhead.setup.version_1 import CraftType, StrategyCard, Wave

_CARD_TIPS: dict[str, str] = {
    StrategyCard.AMBUSH: "An attacker must discard this and draw again.",
    StrategyCard.FLANK_MARCH: "An attacker must discard this and draw again.",
    StrategyCard.FORCED_MARCH: "The first wave may start up to 6″ out from the sea edge.",
}


class LandingStep(BoardsStep):
    role = Role.ATTACKER
    usual_hint = (
        "Drag a model, a squad's name or a whole craft. Ctrl+click takes several; right-click for a menu."
    )

    def __init__(
        self, document: BattleDocument, installed: InstalledData, parent: QWidget | None = None
    ) -> None:
        super().__init__(document, parent)
        self._edit_craft = partial(edit_craft, document, installed)
        self.forecast: Step | None = None
        self._sections = Sections()
        page = QWidget()
        ui = self.ui = Ui_LandingStep()
        ui.setupUi(page)
        self._curtain = Curtain(self, self.role, page, "ferry", "load it into boats here")
        self._curtain.fill(self)
        self.waiting = self.add_board(ui.shore_slot, "Troops still ashore", 14)
        self.field = self.add_board(ui.sea_slot, "Waves and their craft", 11)
        self.jumps = Jumps(self.field, ui.jumps)
        self.card_ticks = {card: self._card_tick(card) for card in _CARD_TIPS}
        flow(ui.tools, ui.load_button, ui.waves_box, ui.infiltrate_tick, ui.unload_button)
        flow(ui.cards, *self.card_ticks.values())
        for wave in Wave:
            self.jumps.offer(wave, WAVE_TITLES[wave], WAVE_ICONS[wave])
        self.finish(ui.splitter, ui.hint)
        ui.unload_button.setIcon(theme.icon("tray-arrow-up"))
        ui.load_button.clicked.connect(self._load)
        ui.unload_button.clicked.connect(lambda: document.apply("Unload", landing.unload))
        ui.rules_button.clicked.connect(lambda: self.help_wanted.emit("boats"))
        ui.cards_rule.clicked.connect(lambda: self.help_wanted.emit("strategy-cards"))
        ui.boats_box.valueChanged.connect(self._set_owned)
        ui.transports_box.valueChanged.connect(self._set_owned)
        choices = self._choices = document.plan_choices
        ui.waves_box.currentIndexChanged.connect(lambda index: choices.two_waves.setChecked(index > 0))
        ui.infiltrate_tick.toggled.connect(choices.infiltrate.setChecked)
        choices.two_waves.toggled.connect(ui.waves_box.setCurrentIndex)
        choices.infiltrate.toggled.connect(ui.infiltrate_tick.setChecked)
        ui.waves_box.setCurrentIndex(choices.waves - 1)
        ui.infiltrate_tick.setChecked(choices.infiltrate.isChecked())
        ui.tabs.currentChanged.connect(self._build_forecast)

    def refresh(self) -> None:
        if not self._curtain.draw():
            return
        ui, attacker = self.ui, self.document.battle.attacker
        shore, waves = self._sections.of(self.document.battle, self.document.findings)
        self.waiting.show_sections([shore])
        self.field.show_sections(waves)
        self.jumps.refresh()
        any_pinned = any(craft.pinned for craft in attacker.craft)
        ui.load_button.setText("Load everything else" if any_pinned else "Load everything")
        ui.unload_button.setEnabled(any(wave.cards for wave in waves))
        ui.infiltrate_tick.setEnabled(any(map(may_infiltrate, attacker.army.units)))
        for card, tick in self.card_ticks.items():
            tick.setChecked(card in attacker.cards)
        show_count(ui.boats_box, attacker.owned.boats)
        show_count(ui.transports_box, attacker.owned.transports)
        self.explain()

    def reveal(self, finding: Finding) -> None:
        self.ui.tabs.setCurrentWidget(self.ui.loading_page)
        super().reveal(finding)

    def move_for(self, held: Ids, target: Target) -> Move | None:
        return moves.move_for(self.document.battle, held, target)

    def has_room(self, held: Ids, target: Target) -> bool | None:
        return moves.has_room(self.document.battle, held, target)

    def fill_menu(self, menu: QMenu, target: Target, ids: Ids) -> None:
        menus.fill(self, menu, target, ids)

    def act(self, action: str, target: Target) -> None:
        attacker = self.document.battle.attacker
        if action == PIN:
            pinned = not attacker.craft_by_id[target.card].pinned
            name = f"{'Pin' if pinned else 'Unpin'} {self.document.battle.craft_label[target.card]}"
            self.document.apply(name, partial(craft_edits.pin, craft_ids=(target.card,), pinned=pinned))
        elif action == RULE_BUTTON.action:
            self.help_wanted.emit(WAVE_TOPICS.get(target.section, "waves"))
        elif action == REMOVE:
            self.delete((target.card,))
        else:
            edit = partial(craft_edits.add, craft_type=CraftType(action), wave=Wave(target.section))
            self.document.apply(f"Add a {action}", edit)
            self.show_ids((self.document.battle.attacker.craft[-1].id,))

    def open(self, target: Target) -> None:
        """For a model, select its whole unit. For a craft, open its dialog."""
        attacker = self.document.battle.attacker
        if target.ids and target.ids[0] in attacker.army.unit_of:
            self.field.select(ids_of(attacker.army.unit_of[target.ids[0]].models))
        elif craft := attacker.craft_by_id.get(target.card):
            self._edit_craft(self, craft)

    def delete(self, ids: Ids) -> None:
        self.put(ids, Target(ASHORE))

    def _card_tick(self, card: str) -> QCheckBox:
        name = card_name(card)
        tick = QCheckBox(name)
        tick.setToolTip(_CARD_TIPS[card])

        def hold(held: bool) -> None:
            edit = partial(options.hold_card, role=self.role, card=card, held=held)
            self.document.apply(f"{'Hold' if held else 'Discard'} {name}", edit)

        tick.clicked.connect(hold)
        return tick

    def _load(self) -> None:
        waves, infiltrate = self._choices.waves, self._choices.infiltrate.isChecked()
        self.plan("Load everything", partial(landing.load_everything, waves=waves, infiltrate=infiltrate))

    def _set_owned(self) -> None:
        boats, transports = count_of(self.ui.boats_box), count_of(self.ui.transports_box)

        def edit(battle: Battle) -> Battle:
            battle = craft_edits.set_owned(battle, CraftType.BOAT, boats)
            return craft_edits.set_owned(battle, CraftType.TRANSPORT, transports)

        self.document.apply("Set craft owned", edit, merge="owned")

    def _build_forecast(self) -> None:
        if self.forecast is None and self.ui.tabs.currentWidget() is self.ui.forecast_page:
            from beachhead.gui.forecast.panel import ForecastPanel

            self.forecast = ForecastPanel(self.document, self._edit_craft)
            self.forecast.step_wanted.connect(self._forecast_wants)
            self.forecast.help_wanted.connect(self.help_wanted)
            self.ui.forecast_slot.addWidget(self.forecast)
            self.forecast.show()

    def _forecast_wants(self, key: str) -> None:
        if key == "landing":
            self.ui.tabs.setCurrentWidget(self.ui.loading_page)
        else:
            self.step_wanted.emit(key)
