"""A battle file's scenario, and the keys that take their defaults from it."""

from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Any

from beachhead.army import Role
from beachhead.files.errors import InputError
from beachhead.files.formats import Tree
from beachhead.files.records import ShownKeys, to_tree
from beachhead.scenario.file import scenario_from_tree
from beachhead.scenario.shipped import shipped
from beachhead.scenario.values import Scenario
from beachhead.setup.new_setup import footprints_of, table_of
from beachhead.setup.values import Footprints, Table

EVERY_KEY: ShownKeys = {record: [field.name for field in fields(record)] for record in (Table, Footprints)}


def scenario_in(body: Tree, source: str) -> tuple[Scenario, list[str]]:
    """The battle's scenario, and a warning for each of its unknown keys."""
    tree = body.get("scenario")
    if tree is None:
        return shipped(), []
    if not isinstance(tree, dict):
        fix = "It must be an object in { } that holds the scenario's keys."
        raise InputError(source, "A battle holds its whole scenario.", fix, place="scenario")
    try:
        return scenario_from_tree(tree, f"{source}, scenario")
    except InputError as error:
        place = ", ".join(filter(None, ("scenario", error.place)))
        raise type(error)(source, error.problem, error.mend, place=place) from None


def with_defaults(body: Tree, scenario: Scenario) -> Tree:
    """The body without its scenario, and with what it leaves out taken from that.

    A value of the wrong type is passed on as it is, for the reader to refuse.
    """
    body = {key: value for key, value in body.items() if key != "scenario"}
    for key, own in (("table", table_of(scenario)), ("footprints", footprints_of(scenario))):
        if isinstance(given := {} if body.get(key) is None else body[key], dict):
            defaults = to_tree(own, EVERY_KEY)
            usual = to_tree(type(own)(), EVERY_KEY)
            body[key] = given | {k: v for k, v in defaults.items() if given.get(k) is None and v != usual[k]}
    for role in Role:
        if isinstance(side := body.get(role), dict):
            body[role] = side | dict(_lists_with_ids(side, scenario, role))
    if isinstance(fire := body.get("incoming_fire"), list):
        body["incoming_fire"] = [_with_id(each, "at", scenario.craft_by_id, []) for each in fire]
    return body


def _lists_with_ids(side: Tree, scenario: Scenario, role: Role) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(cards := side.get("cards"), list):
        yield "cards", [_as_known(card, scenario.card_by_id) for card in cards]
    if isinstance(fleet := side.get("craft"), list):
        typed = (_with_id(each, "type", scenario.craft_by_id, scenario.craft) for each in fleet)
        yield "craft", [_with_id(each, "wave", scenario.wave_by_id, scenario.craft_waves) for each in typed]
    for key, field, known, own in (
        ("arrivals", "wave", scenario.wave_by_id, scenario.waves_of(role)),
        ("deployment", "zone", scenario.zone_by_id, scenario.zones_of(role)),
    ):
        if isinstance(lines := side.get(key), list):
            yield key, [_with_id(line, field, known, own) for line in lines]


def _with_id(item: Any, key: str, known: Collection[str], defaults: Collection[Any]) -> Any:
    """The item with its id as the scenario writes it, or with the first of `defaults` if it has none."""
    if not isinstance(item, dict):
        return item
    if item.get(key) is not None:
        return item | {key: _as_known(item[key], known)}
    first = next((part.id for part in defaults), None)
    return item | {key: first} if first else item


def _as_known(word: Any, known: Collection[str]) -> Any:
    """An id may be typed in any case, and with spaces for underscores."""
    if not isinstance(word, str) or word in known:
        return word
    return next((each for each in known if _folded(each) == _folded(word)), word)


def _folded(word: str) -> str:
    return "_".join(word.lower().split())
