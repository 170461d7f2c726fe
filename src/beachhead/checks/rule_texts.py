"""The rules in words, read from resources/rules/. The help, the pack and docs/rules.md all show these.

The files hold no number or name of any scenario. A topic, a line or a row there may have these keys:

- `when`: a feature that the scenario must have. `rule_facts.features_of` lists them.
- `needs`: things of which the armies must have one for it to matter. `needs_met_by` lists them.
- `on_paper = false`: it is about the program, so only the help and the manual show it.
- `in_manual = false`: it is what an option makes of another ruling, so docs/rules.md leaves it out.
- `each`: it stands for the lines or rows that `rule_facts.LISTS` makes under that name.

A name in braces is filled in from `rule_facts.values_of`.
"""

import tomllib
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from beachhead.army import ModelTrait, Role, UnitTrait
from beachhead.checks.checker import RULES
from beachhead.checks.rule_facts import LISTS, Item, features_of, values_of
from beachhead.files.resources import resource
from beachhead.scenario.who import admits
from beachhead.setup.combat_squads import why_not_split
from beachhead.setup.seating import craft_type_for
from beachhead.setup.values import Setup

_Table = Mapping[str, Any]


class Stage(StrEnum):
    SET_UP = "set-up"
    IN_PLAY = "in-play"

    @property
    def heading(self) -> str:
        return "Setting up" if self is Stage.SET_UP else "In play"


@dataclass(frozen=True)
class Topic:
    """Shown in the order of its fields: intro, numbered steps, table, notes, rulings. All is plain text."""

    key: str
    title: str
    stage: Stage
    short_title: str = ""
    """For a page whose heading already says the rest of the title."""
    intro: str = ""
    steps: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    notes: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()

    @property
    def codes(self) -> tuple[str, ...]:
        """The codes of the rules that it explains."""
        return tuple(dict.fromkeys(code for rule in RULES if rule.topic == self.key for code in rule.codes))

    @property
    def is_empty(self) -> bool:
        return not (self.intro or self.steps or self.rows or self.notes or self.rulings)


@cache
def _written() -> tuple[tuple[Stage, _Table], ...]:
    return tuple(
        (stage, table)
        for stage in Stage
        for table in tomllib.loads(resource("rules", f"{stage}.toml").read_text(encoding="utf-8"))["topic"]
    )


def topic_keys() -> tuple[str, ...]:
    """Those of every topic that some scenario can have."""
    return tuple(table["key"] for _, table in _written())


def conditional_rulings(key: str) -> tuple[str, ...]:
    """A topic's rulings that only some scenarios call for, and that read the same in all of those."""
    rulings = (each for _, table in _written() if table["key"] == key for each in table.get("rulings", ()))
    tables = (each for each in rulings if isinstance(each, dict) and "when" in each)
    texts = (each.get("text", "") for each in tables if each.get("in_manual", True))
    return tuple(text for text in texts if text and "{" not in text)


def topics(setup: Setup, *, on_paper: bool = False, met: Set[str] | None = None) -> dict[str, Topic]:
    """The rules of this battle by their keys. With `met`, only those whose needs are among these."""
    features, values = features_of(setup), values_of(setup)

    def matters(needs: tuple[str, ...]) -> bool:
        return met is None or not needs or not met.isdisjoint(needs)

    def applies(table: _Table) -> bool:
        is_shown = table.get("on_paper", True) or not on_paper
        is_possible = "when" not in table or table["when"] in features
        return is_shown and is_possible and matters(table.get("needs", ()))

    def cells(parts: list[Any]) -> Iterator[tuple[str, ...]]:
        for part in parts:
            table = part if isinstance(part, dict) else {"text" if isinstance(part, str) else "cells": part}
            if not applies(table):
                continue
            if "each" in table:
                items: Iterator[Item] = LISTS[table["each"]](setup)
                yield from (item.cells for item in items if matters(item.needs))
            else:
                yield tuple(cell.format_map(values) for cell in table.get("cells") or [table["text"]])

    def topic(stage: Stage, table: _Table) -> Topic:
        steps, notes, rulings = (
            tuple(text for (text,) in cells(table.get(name, []))) for name in ("steps", "notes", "rulings")
        )
        return Topic(
            key=table["key"],
            title=table["title"],
            stage=stage,
            short_title=table.get("short_title", ""),
            intro=table.get("intro", "").format_map(values),
            steps=steps,
            headings=tuple(table.get("headings", ())),
            rows=tuple(cells(table.get("rows", []))),
            notes=notes,
            rulings=rulings,
            needs=tuple(table.get("needs", ())),
        )

    made = (topic(stage, table) for stage, table in _written() if applies(table))
    return {each.key: each for each in made if not each.is_empty}


def needs_met_by(setup: Setup) -> frozenset[str]:
    """What these armies can use. Kinds and traits are the attacker's, who alone is carried in craft."""
    scenario, attacker = setup.scenario, setup.attacker
    sides = [setup.side(role) for role in Role]
    models = attacker.army.model_by_id.values()
    craft = {craft.type for craft in attacker.craft}
    craft |= {its.id for model in models if (its := craft_type_for(scenario, model))}
    has = {
        "terminator": any(ModelTrait.TERMINATOR in model.traits for model in models),
        "marine": any(UnitTrait.MARINE in unit.traits for unit in attacker.army.units),
        "no_points": any(side.army.units and side.army.points <= 0 for side in sides),
        "combat_squads": any(
            side.combat_squads or any(why_not_split(unit) is None for unit in side.army.units)
            for side in sides
        ),
    }
    for wave in scenario.waves:
        side = setup.side(wave.side)
        is_open = any(admits(wave.who, unit, side.cards) for unit in side.army.units)
        has[f"wave {wave.id}"] = is_open or wave.id in side.waves
    for index, rule in enumerate(scenario.rules):
        bound = [setup.side(rule.side)] if rule.side else sides
        has[f"rule {index}"] = any(admits(rule.who, u, side.cards) for side in bound for u in side.army.units)
    kinds = (str(model.kind) for model in models)
    return frozenset((*kinds, *(f"craft {each}" for each in craft), *(need for need in has if has[need])))
