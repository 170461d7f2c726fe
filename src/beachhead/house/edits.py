"""Edits of a set of house rules. Each gives a new version."""

import os
from dataclasses import replace
from datetime import UTC, datetime

from beachhead.army.house_rules import (
    MAX_NAME,
    MAX_RULES,
    Change,
    HouseRule,
    HouseRules,
    Named,
    NewLimit,
    OwnEntry,
)
from beachhead.catalogue.game import GameData
from beachhead.files.errors import InputError
from beachhead.house.finding import Spot
from beachhead.house.limits import replaces


def new_id() -> str:
    return os.urandom(6).hex()


def new_rules(data: GameData, name: str) -> HouseRules:
    return _dated(HouseRules(new_id(), name[:MAX_NAME], Named(data.id, data.name)))


def new_rule(spot: Spot, change: Change, *, everywhere: bool = False) -> HouseRule:
    book = spot.option.book
    return HouseRule(new_id(), Named(book.id, book.name), spot.place, spot.path, change, everywhere)


def with_rule(rules: HouseRules, rule: HouseRule) -> HouseRules:
    """Add a rule or replace its earlier form. It also takes the place of any rule that it contradicts."""
    kept = tuple(
        rule if old.id == rule.id else old
        for old in rules.rules
        if old.id == rule.id or rule.off or not _says_the_same(rule, old)
    )
    if rule not in kept and len(kept) >= MAX_RULES:
        raise InputError(rules.name, f"It has reached the limit of {MAX_RULES} rules.", "Remove one first.")
    return _dated(replace(rules, rules=kept if rule in kept else (*kept, rule)))


def without_rule(rules: HouseRules, rule_id: str) -> HouseRules:
    return _dated(replace(rules, rules=tuple(one for one in rules.rules if one.id != rule_id)))


def renamed(rules: HouseRules, name: str) -> HouseRules:
    return _dated(replace(rules, name=name[:MAX_NAME]))


def copied(rules: HouseRules, name: str) -> HouseRules:
    """A set of its own, which is never offered as a version of the first."""
    return renamed(replace(rules, id=new_id()), name)


def _says_the_same(rule: HouseRule, old: HouseRule) -> bool:
    def place(one: HouseRule) -> tuple[object, ...]:
        ids = [step.id for step in one.path]
        return one.faction.id, one.everywhere, ids[-1].rpartition("::")[2] if one.everywhere else ids

    if place(rule) != place(old) or isinstance(rule.change, OwnEntry):
        return False
    if isinstance(rule.change, NewLimit) and isinstance(old.change, NewLimit):
        return replaces(rule.change, old.change)
    return type(rule.change) is type(old.change)


def _dated(rules: HouseRules) -> HouseRules:
    return replace(rules, changed=datetime.now(UTC).isoformat(timespec="milliseconds"))
