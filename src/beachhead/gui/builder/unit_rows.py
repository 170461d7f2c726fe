"""The rows for units, categories and the bench, which look the same with game data and without."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from beachhead.army import Army, Kind, Unit
from beachhead.army.loadout import loadout, main_kind
from beachhead.army.wording import number, plural
from beachhead.gui.builder.rows import Form, Row, link
from beachhead.gui.documents.army_handle import ArmyHandle
from beachhead.gui.theme import Tone
from beachhead.importing.order import sections_of

_ROLES = {
    Kind.TROOPER: ("account-group", Tone.ATTACKER),
    Kind.CHARACTER: ("crown", Tone.WARNING),
    Kind.SUPPORT_WEAPON: ("crosshairs-gps", Tone.DEFENDER),
    Kind.BIKE: ("motorbike", Tone.GOOD),
    Kind.DREADNOUGHT: ("robot-angry", Tone.DEFENDER),
    Kind.TANK: ("tank", Tone.DEFENDER),
    Kind.MONSTER: ("spider", Tone.DEFENDER),
    Kind.SKIMMER: ("airplane", Tone.GOOD),
    None: ("tune-variant", Tone.MUTED),
}
_Described = tuple[Unit, str, Kind | None]


def total(units: Iterable[Unit]) -> Decimal:
    return sum((unit.points for unit in units), Decimal(0))


class UnitRows:
    """Keeps each unit's loadout for as long as the unit is unchanged."""

    def __init__(
        self, handle: ArmyHandle, bring_back: Callable[[int], object], forget: Callable[[int], object]
    ) -> None:
        """The two actions take a place on the bench."""
        self._handle, self._bring_back, self._forget = handle, bring_back, forget
        self._described: dict[str, _Described] = {}

    def row(self, key: str, name: str, units: Sequence[Unit]) -> Row:
        """One row for a unit and any that were bought inside it."""
        army, notes = self._handle.army, []
        described = list(map(self._describe, units))
        for place, (unit, text, _) in enumerate(described):
            notes.append(f"{unit.name}{': ' * bool(text)}{text}" if place else text)
            if unit.attached_to in army.label and self._is_listed(unit):
                notes.append(f"Joins {army.label[unit.attached_to or '']}")
        models = sum(len(unit.models) for unit in units)
        is_split = any(self._is_listed(unit) and self._handle.is_split(unit) for unit in units)
        facts = ("combat squads" * is_split, plural(models, "model") if models else "")
        icon, tint = _ROLES[described[0][2] if described else None]
        return Row(
            key,
            name,
            Form.UNIT,
            number(total(units)) if units else "",
            aside=" · ".join(filter(None, facts)),
            note="\n".join(filter(None, notes)),
            icon=icon,
            tint=tint,
            subject=key,
        )

    def without_data(self) -> Iterator[Row]:
        """The whole list, from the army alone."""
        army = self._handle.army
        for place, (category, units) in enumerate(sections_of(army)):
            yield Row(
                f"section {place}", category or "Units", Form.CATEGORY, number(total(units)), subject="army"
            )
            for unit in units:
                yield replace(
                    self.row(unit.id, army.label[unit.id], [unit]), children=partial(_notes_on, army, unit)
                )
        yield from self.bench()

    def bench(self) -> Iterator[Row]:
        if bench := self._handle.army.bench:
            yield Row("bench", "On the bench", Form.CATEGORY, aside="not counted", tone=Tone.MUTED)
        for place, excerpt in enumerate(bench):
            key, name = f"bench {place}", excerpt.units[0].name if excerpt.units else ""
            actions = [
                link(f"{key} back", "Bring back", partial(self._bring_back, place), "arrow-u-left-top"),
                Row(
                    f"{key} remove",
                    "Remove for good",
                    Form.REMARK,
                    tone=Tone.MUTED,
                    icon="trash-can-outline",
                    press=partial(self._forget, place),
                ),
            ]
            row = self.row(key, name or "Unnamed unit", excerpt.units)
            yield replace(row, subject="", tone=Tone.MUTED, tint=Tone.MUTED, children=actions.copy)

    def _is_listed(self, unit: Unit) -> bool:
        return self._handle.army.unit_by_id.get(unit.id) is unit

    def _describe(self, unit: Unit) -> _Described:
        known = self._described.get(unit.id)
        if known is None or known[0] is not unit:
            known = self._described[unit.id] = unit, "\n".join(loadout(unit)), main_kind(unit)
        return known


def _notes_on(army: Army, unit: Unit) -> list[Row]:
    found = (one for one in army.list_findings if unit.id in one.subjects)
    return [remark(f"{unit.id}!{n}", one.severity, one.message) for n, one in enumerate(found)]


def remark(key: str, level: str, text: str) -> Row:
    marks = {"error": ("alert-circle", Tone.ERROR), "warning": ("alert", Tone.WARNING)}
    icon, tone = marks.get(level, ("information-outline", Tone.MUTED))
    return Row(key, text, Form.REMARK, tone=tone, icon=icon)
