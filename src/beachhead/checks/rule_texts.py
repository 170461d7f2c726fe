"""The rules in words, read from resources/rules/. The help, the pack and docs/rules.md all show these.

A topic, a line or a row may have `needs`: features of which a battle must have at least one for it to
matter. `features_of` lists those that a battle has. A line that depends on an option has `in_force` too.
"""

import tomllib
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any

from beachhead.army import Kind, ModelTrait, UnitTrait
from beachhead.army.wording import inches
from beachhead.checks.checker import RULES
from beachhead.files.resources import resource
from beachhead.setup.combat_squads import why_not_split
from beachhead.setup.landing_only import craft_type_for
from beachhead.setup.values import Options, Setup


class Stage(StrEnum):
    SET_UP = "set-up"
    IN_PLAY = "in-play"

    @property
    def heading(self) -> str:
        return "Setting up" if self is Stage.SET_UP else "In play"


@dataclass(frozen=True)
class Line:
    text: str
    needs: tuple[str, ...] = ()
    in_force: str | None = None
    """What a pack says instead, with {coherency} filled in; empty where its list of options says it all."""


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    needs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Topic:
    """Shown in the order of its fields: intro, numbered steps, table, notes, rulings. All is plain text."""

    key: str
    title: str
    stage: Stage
    short_title: str = ""
    """For a page whose heading already says the rest of the title."""
    intro: str = ""
    steps: tuple[Line, ...] = ()
    headings: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    notes: tuple[Line, ...] = ()
    rulings: tuple[Line, ...] = ()
    needs: tuple[str, ...] = ()

    @property
    def codes(self) -> tuple[str, ...]:
        """The codes of the rules that it explains."""
        return tuple(dict.fromkeys(code for rule in RULES if rule.topic == self.key for code in rule.codes))


@cache
def topics() -> tuple[Topic, ...]:
    return tuple(
        _topic(stage, fields)
        for stage in Stage
        for fields in tomllib.loads(resource("rules", f"{stage}.toml").read_text(encoding="utf-8"))["topic"]
    )


def topic_for(key: str) -> Topic | None:
    return next((topic for topic in topics() if topic.key == key), None)


def features_of(setup: Setup) -> frozenset[str]:
    """What these armies can use. Kinds and traits are the attacker's, since only he crosses the water."""
    attacker = setup.attacker
    models = attacker.army.model_by_id.values()
    kinds = {model.kind for model in models}
    craft = {*(craft.type for craft in attacker.craft), *filter(None, map(craft_type_for, models))}
    unit_traits = {trait for unit in attacker.army.units for trait in unit.traits}
    has = {
        "terminator": any(ModelTrait.TERMINATOR in model.traits for model in models),
        "marine": UnitTrait.MARINE in unit_traits,
        "infiltrators": UnitTrait.INFILTRATOR in unit_traits,
        "imperial_guard": UnitTrait.IMPERIAL_GUARD in unit_traits,
        "tank_riders": Kind.TANK in kinds and setup.options.passengers_in_tanks,
        "altered_speed": any(craft.speed for craft in attacker.craft),
        "combat_squads": any(
            side.combat_squads or any(why_not_split(unit) is None for unit in side.army.units)
            for side in (attacker, setup.defender)
        ),
    }
    return frozenset(
        {*map(str, kinds), *map(str, craft), *(feature for feature, present in has.items() if present)}
    )


def topics_that_matter(features: Set[str]) -> Iterator[Topic]:
    """The topics, without whatever needs a feature that is not among these."""

    def matters(part: Topic | Line | Row) -> bool:
        return not part.needs or not features.isdisjoint(part.needs)

    for topic in filter(matters, topics()):
        yield replace(
            topic,
            steps=tuple(filter(matters, topic.steps)),
            rows=tuple(filter(matters, topic.rows)),
            notes=tuple(filter(matters, topic.notes)),
            rulings=tuple(filter(matters, topic.rulings)),
        )


def in_force(given: Iterable[Topic], options: Options) -> Iterator[Topic]:
    """The topics as they stand in one battle, with no "unless" left in them."""

    def settled(lines: Iterable[Line]) -> tuple[Line, ...]:
        coherency = inches(options.squadron_coherency)
        return tuple(
            Line(line.in_force.format(coherency=coherency)) if line.in_force else line
            for line in lines
            if line.in_force != ""
        )

    for topic in given:
        yield replace(topic, notes=settled(topic.notes), rulings=settled(topic.rulings))


def _topic(stage: Stage, fields: dict[str, Any]) -> Topic:
    def lines(name: str) -> tuple[Line, ...]:
        return tuple(
            Line(line)
            if isinstance(line, str)
            else Line(line["text"], tuple(line.get("needs", ())), line.get("in_force"))
            for line in fields.get(name, ())
        )

    return Topic(
        key=fields["key"],
        title=fields["title"],
        stage=stage,
        short_title=fields.get("short_title", ""),
        intro=fields.get("intro", ""),
        steps=lines("steps"),
        headings=tuple(fields.get("headings", ())),
        rows=tuple(
            Row(tuple(row)) if isinstance(row, list) else Row(tuple(row["cells"]), tuple(row["needs"]))
            for row in fields.get("rows", ())
        ),
        notes=lines("notes"),
        rulings=lines("rulings"),
        needs=tuple(fields.get("needs", ())),
    )
