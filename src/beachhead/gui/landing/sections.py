"""The attacker's plan as sections of cards: who is ashore, and each wave."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from beachhead.army import Finding, Kind, Model, Role, Unit
from beachhead.army.wording import number, plural
from beachhead.battle.values import Battle
from beachhead.checks.loading import everyone_has_a_way_in
from beachhead.gui.board import marks
from beachhead.gui.board.cards import RULE_BUTTON, Card, Look, Row, Section
from beachhead.gui.board.hues import Hues
from beachhead.gui.landing.cards import Cards
from beachhead.gui.theme import Tone
from beachhead.setup.landing_only import (
    CRAFT_WAVES,
    WAVE_TITLES,
    craft_counts,
    may_be_reserve,
    may_infiltrate,
)
from beachhead.setup.values import Arrival, Craft
from beachhead.setup.version_1 import CraftType, Wave
from beachhead.setup.ways_in import WaysIn

ASHORE = "ashore"
WAVE_ICONS: dict[str, str] = {
    Wave.FIRST: "numeric-1-circle-outline",
    Wave.SECOND: "numeric-2-circle-outline",
    Wave.RESERVE: "timer-sand",
    Wave.INFILTRATE: "incognito",
}
WAVE_TOPICS: dict[str, str] = {Wave.RESERVE: "reserves", Wave.INFILTRATE: "infiltrators"}
_ADVICE: dict[str, str] = {
    Wave.FIRST: "Comes on in turn 1. Click Load everything, or drag a unit here and craft are found for it.",
    Wave.SECOND: "Comes on in turn 2, and is optional. Drag units or whole craft here.",
    Wave.RESERVE: "Imperial Guard may wait, and come on in any turn. Drag units or whole craft here.",
    Wave.INFILTRATE: "Infiltrators may start on land, never on the beach, and need no craft. Drag them here.",
}
_ADD_BUTTONS = tuple(
    Row(each.capitalize(), Look.BUTTON, icon="plus", action=each, tip=f"Add an empty {each} to this wave")
    for each in CraftType
)


def is_shown_with_seats(model: Model, ways: WaysIn, passengers_in_tanks: bool) -> bool:
    has_seats = model.kind is Kind.SKIMMER or (model.kind is Kind.TANK and passengers_in_tanks)
    return model.id in ways.riders or (has_seats and bool(model.capacity))


class Sections:
    """Remembers each card with what it was made from, so that an edit remakes only those that it touches."""

    def __init__(self) -> None:
        self._cards: Cards | None = None
        self._hues = Hues()
        self._known: dict[str, tuple[tuple[Any, ...], Card]] = {}

    def of(self, battle: Battle, findings: Iterable[Finding]) -> tuple[Section, list[Section]]:
        """The shore, and the waves that this army can use or does use."""
        attacker, ways = battle.attacker, WaysIn(battle)
        if not (self._cards and self._cards.is_for(attacker, battle.options)):
            self._cards, self._known = Cards(attacker, battle.options, self._hues.of(attacker.army)), {}
        cards, army = self._cards, attacker.army
        about = marks.by_subject(marks.about_places(findings, unplaced=everyone_has_a_way_in), Role.ATTACKER)
        placed: dict[str | None, list[Card]] = defaultdict(list)
        present: dict[str | None, list[str]] = defaultdict(list)
        for craft in attacker.craft:
            units = dict.fromkeys(army.unit_of[each].id for each in craft.models) if about else {}
            finding = next(filter(None, map(about.get, (craft.id, *craft.models))), None)
            troubled = [about[each] for each in units if each in about]
            label = battle.craft_label[craft.id]
            placed[craft.wave].append(self._card(craft.id, cards.craft, craft, label, finding, troubled))
            present[craft.wave] += craft.models
        for unit in army.units:
            loose: dict[str | None, list[Model]] = defaultdict(list)
            for model in unit.models:
                own = ways.of[model.id]
                is_loose = not own or isinstance(own[-1], Arrival)
                has_seats = is_shown_with_seats(model, ways, battle.options.passengers_in_tanks)
                if not (is_loose or has_seats):
                    continue
                wave = ways.place_by(own[-1]) if own else ways.place_of(model)
                present[wave] += [model.id] * is_loose
                if has_seats:
                    riders = ways.riders.get(model.id, [])
                    where = battle.craft_label[own[0].id] if own and isinstance(own[0], Craft) else ""
                    placed[wave].append(
                        self._card(model.id, cards.vehicle, model, riders, about.get(model.id), where)
                    )
                    present[wave] += marks.ids_of(riders)
                else:
                    loose[wave].append(model)
            for wave, models in loose.items():
                finding = about.get(unit.id) if wave else None
                placed[wave].append(
                    self._card(f"{wave} {unit.id}", cards.unit, unit, models, finding, _remark(wave))
                )
        waves = [
            _wave(battle, wave, placed[wave], sum(map(cards.worth.__getitem__, present[wave])))
            for wave in Wave
            if placed[wave] or _is_open(wave, army.units)
        ]
        return _shore(placed[None], len(present[None])), waves

    def _card(self, key: str, make: Callable[..., Card], *parts: Any) -> Card:
        known = self._known.get(key)
        if not known or known[0] != parts:
            known = self._known[key] = parts, make(*parts)
        return known[1]


def _remark(wave: str | None) -> str:
    return "" if wave is None else "Starts on land" if wave == Wave.INFILTRATE else "Needs no craft"


def _is_open(wave: str, units: Iterable[Unit]) -> bool:
    may_use = {Wave.RESERVE: may_be_reserve, Wave.INFILTRATE: may_infiltrate}.get(Wave(wave))
    return may_use is None or any(map(may_use, units))


def _shore(cards: list[Card], models: int) -> Section:
    if not cards:
        advice = "Everyone has a way in. Drag troops here to take them out of their craft."
        return Section(
            ASHORE, Row("Nobody left behind", Look.TITLE, icon="check-circle", tone=Tone.GOOD), advice=advice
        )
    return Section(ASHORE, Row("Still ashore", Look.TITLE, note=plural(models, "model")), tuple(cards))


def _wave(battle: Battle, wave: str, cards: list[Card], points: float) -> Section:
    figures = craft_counts(craft for craft in battle.attacker.craft if craft.wave == wave)
    note = ", ".join([*figures, f"{number(round(points))} pts"]) if cards else ""
    return Section(
        wave,
        Row(WAVE_TITLES[wave], Look.TITLE, icon=WAVE_ICONS[wave], note=note),
        tuple(cards),
        (*(_ADD_BUTTONS if wave in CRAFT_WAVES else ()), RULE_BUTTON),
        "" if cards else _ADVICE[wave],
        marks.GRASS if wave == Wave.INFILTRATE else marks.SEA,
        stretch=4 if wave == Wave.FIRST else 1,
    )
