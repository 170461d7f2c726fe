"""One side's squads as cards."""

from dataclasses import replace

from beachhead.army import Finding, Kind, Model, ModelTrait, Role, Unit, UnitTrait
from beachhead.army.wording import counted, listed, model_name, plural
from beachhead.checks.fixes import Split
from beachhead.checks.rule import fault_of, rule_of
from beachhead.gui.board import marks
from beachhead.gui.board.cards import Card, Look, Row, Section
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.theme import Tone
from beachhead.setup.combat_squads import halves_of, is_full_strength, is_tactical, why_not_split
from beachhead.setup.values import Side

TOGGLE, RESPLIT, MARK_TACTICAL, SPLIT_ALL, REJOIN_ALL = "toggle", "resplit", "mark", "split all", "rejoin all"

_MARKED = (ModelTrait.SERGEANT, ModelTrait.HEAVY, ModelTrait.SPECIAL)
_HALF_HUES = (210, 140)


def sections(document: BattleDocument, role: Role) -> list[Section]:
    side = document.battle.side(role)
    about_splits = (finding for finding in document.findings if rule_of(finding).topic == "combat-squads")
    findings = marks.by_subject(about_splits, role)
    tone = Tone.ATTACKER if role is Role.ATTACKER else Tone.DEFENDER
    able = {u.id: u for u in side.army.units if u.id in side.split_of or why_not_split(u) is None}
    unable = [
        u
        for u in side.army.units
        if u.id not in able and (len(u.of_kind(Kind.TROOPER)) > 1 or is_tactical(u))
    ]
    unable.sort(key=lambda unit: not (is_tactical(unit) or is_full_strength(unit)))
    every = Row("Split all", Look.BUTTON, action=SPLIT_ALL, icon="call-split")
    if len(side.split_of) == len(able):
        every = Row("Rejoin all", Look.BUTTON, action=REJOIN_ALL, icon="call-merge")
    made = [
        Section(
            "able",
            Row(": ".join(filter(None, (role.capitalize(), side.lists_name))), Look.TITLE),
            tuple(_squad(side, unit, findings.get(unit.id), tone) for unit in able.values()),
            (every,) if len(able) > 1 else (),
            "" if able else "No squad of this army may split, so there is nothing to do here.",
            marks.BLUE if role is Role.ATTACKER else marks.ORANGE,
            stretch=0 if unable else 1,
        )
    ]
    if unable:
        cards = tuple(_unable(side, unit) for unit in unable)
        made.append(Section("unable", Row("May not split", Look.TITLE), cards))
    return made


def _title(side: Side, unit: Unit) -> Row:
    troopers = plural(len(unit.of_kind(Kind.TROOPER)), "trooper")
    return Row(side.army.label[unit.id], Look.TITLE, icon="account-group", note=troopers)


def _squad(side: Side, unit: Unit, finding: Finding | None, tone: Tone) -> Card:
    split, name = side.split_of.get(unit.id), side.army.label[unit.id]
    tick = Row(
        "Split",
        Look.BUTTON,
        icon="checkbox-marked" if split else "checkbox-blank-outline",
        action=TOGGLE,
        tip=f"{name} is split. Untick to rejoin it." if split else f"Tick to split {name}.",
    )
    if not split:
        men = listed(counted(map(model_name, unit.of_kind(Kind.TROOPER))))
        return Card(
            unit.id, _title(side, unit), (), (Row(f"One squad: {men}.", Look.NOTE),), (tick,), tone=tone
        )
    columns = tuple(
        (
            Row(f"Half {index + 1}", Look.CAPTION, hue=_HALF_HUES[index % 2]),
            *(_man(side, side.army.model_by_id[each], _HALF_HUES[index % 2]) for each in half),
        )
        for index, half in enumerate(split.halves)
    )
    footer = marks.alarm_note(finding)
    if finding and isinstance(fault_of(finding).fix, Split):
        footer += (Row("Split it again", Look.BUTTON, icon="auto-fix", action=RESPLIT),)
    elif finding and not halves_of(side, unit):
        footer += _mark_button(unit)
    return Card(
        unit.id, _title(side, unit), columns, footer, (tick,), tone=tone, alarm=marks.alarm_of(finding)
    )


def _man(side: Side, model: Model, hue: int) -> Row:
    name = model_name(model)
    note = ", ".join(trait for trait in _MARKED if trait in model.traits and trait not in name.lower())
    tip = marks.model_tip(side.army, model)
    return Row(name, Look.FILLED, (model.id,), marks.model_icon(model), note, tip, hue)


def _unable(side: Side, unit: Unit) -> Card:
    why = why_not_split(unit) or ""
    if not is_tactical(unit) and not is_full_strength(unit):
        why = "Only a tactical squad of exactly ten may split."
    return Card(unit.id, _title(side, unit), (), (Row(why, Look.NOTE),), _mark_button(unit))


def _mark_button(unit: Unit) -> tuple[Row, ...]:
    """The button that marks a squad as able to split, offered when nothing else prevents it."""
    if is_tactical(unit) or why_not_split(replace(unit, traits=(UnitTrait.TACTICAL,))):
        return ()
    tip = "If this is a tactical squad and its list did not say so, mark it, and it may split."
    return (Row("Mark as tactical", Look.BUTTON, action=MARK_TACTICAL, tip=tip),)
