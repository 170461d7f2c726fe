"""How a model or a unit looks on any board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from beachhead.army import Army, Finding, Kind, Model, ModelTrait, Role, Unit
from beachhead.army.wording import counted, model_name, words
from beachhead.checks.reporting import some_of
from beachhead.checks.rule import SetupRule, rule_of
from beachhead.gui.board.cards import Look, Row
from beachhead.gui.theme import SIGNS, Tone
from beachhead.setup.combat_squads import halves_of
from beachhead.setup.values import Side

_KIND_ICONS = {
    Kind.TROOPER: "account",
    Kind.CHARACTER: "crown",
    Kind.SUPPORT_WEAPON: "crosshairs-gps",
    Kind.BIKE: "motorbike",
    Kind.DREADNOUGHT: "robot",
    Kind.TANK: "tank",
    Kind.MONSTER: "spider",
    Kind.SKIMMER: "airplane",
}
_TRAIT_ICONS = {
    ModelTrait.SERGEANT: "chevron-triple-up",
    ModelTrait.HEAVY: "rocket-launch",
    ModelTrait.SPECIAL: "fire",
    ModelTrait.CREW: "wrench",
    ModelTrait.COMM_LINK: "radio-handheld",
    ModelTrait.TERMINATOR: "shield-account",
}
BLUE, YELLOW, GREEN, ORANGE, VIOLET = 205, 45, 130, 20, 265


def model_icon(model: Model) -> str:
    marks = (icon for trait, icon in _TRAIT_ICONS.items() if trait in model.traits)
    return next(marks, "account") if model.kind is Kind.TROOPER else _KIND_ICONS[model.kind]


def unit_icon(unit: Unit) -> str:
    if len(unit.models) == 1:
        return model_icon(unit.models[0])
    kinds = [model.kind for model in unit.models if model.kind not in (Kind.TROOPER, Kind.CHARACTER)]
    return _KIND_ICONS[kinds[0]] if kinds else "account-group"


def model_tip(army: Army, model: Model) -> str:
    lines = (
        f"{model_name(model)}, of {army.label[army.unit_of[model.id].id]}",
        ", ".join(map(words, (model.kind, *model.traits))).capitalize(),
        ", ".join(counted(model.wargear)),
    )
    return "\n".join(filter(None, lines))


def about_places(findings: Iterable[Finding], *unplaced: SetupRule) -> Iterator[Finding]:
    """Leaves out what the earlier steps show, and the rules `unplaced`, whose units are listed anyway."""
    for finding in findings:
        rule = rule_of(finding)
        if rule not in unplaced and rule.step not in ("armies", "squads"):
            yield finding


def by_subject(findings: Iterable[Finding], role: Role) -> Mapping[str, Finding]:
    """For each id, the most severe finding that has it as its first subject."""
    own = [finding for finding in findings if finding.side is role and finding.subjects]
    own.sort(key=lambda finding: not finding.is_error)
    return {finding.subjects[0]: finding for finding in reversed(own)}


def alarm_of(finding: Finding | None) -> Tone | None:
    return None if finding is None else Tone.ERROR if finding.is_error else Tone.WARNING


def alarm_icon(finding: Finding) -> str:
    return SIGNS[Tone.ERROR if finding.is_error else Tone.WARNING]


def alarm_note(finding: Finding | None) -> tuple[Row, ...]:
    return (
        (Row(finding.message, Look.NOTE, icon=alarm_icon(finding), tone=alarm_of(finding)),)
        if finding
        else ()
    )


def ids_of(models: Iterable[Model]) -> tuple[str, ...]:
    return tuple(model.id for model in models)


def name_of(side: Side, ids: Sequence[str]) -> str:
    """What to call some models: their unit or combat squad if they are all of it."""
    army, wanted = side.army, set(ids)
    names: list[str] = []
    for unit in {army.unit_of[each].id: army.unit_of[each] for each in ids}.values():
        if wanted.issuperset(ids_of(unit.models)):
            names.append(army.label[unit.id])
            continue
        whole = [half for half in halves_of(side, unit) if wanted.issuperset(ids_of(half.models))]
        loose = [m for m in unit.models if m.id in wanted and all(m not in half.models for half in whole)]
        names += [*(half.name for half in whole), *counted(map(model_name, loose))]
    return some_of(names)
