"""One side of a battle as a file, for two players on two computers."""

from dataclasses import replace
from os import PathLike
from typing import NamedTuple

from beachhead.army import Role
from beachhead.battle.edits.scenario import with_plan_kept
from beachhead.battle.secrecy import as_sent_by, without_briefing
from beachhead.battle.storage.battle_file import BATTLE_FORMAT, battle_body, battle_from_body, json_object_in
from beachhead.battle.storage.damage import DamagedError
from beachhead.battle.values import Battle
from beachhead.files import formats
from beachhead.files.errors import InputError
from beachhead.files.formats import SIDE_SUFFIX
from beachhead.files.reading import read_bytes

# A side file is a battle with the other side left out, so it migrates as a battle does.
_FORMAT = replace(BATTLE_FORMAT, name=formats.SIDE)


class SentSide(NamedTuple):
    role: Role
    battle: Battle
    """The side, with the scenario, the table and the options that it was planned for."""
    secrets: bool
    warnings: tuple[str, ...] = ()


def save_side(battle: Battle, role: Role, path: str | PathLike[str], *, secrets: bool) -> None:
    """Nothing of the other side goes into the file."""
    body = battle_body(as_sent_by(battle, role, secrets=secrets))
    del body[role.other]
    _FORMAT.save({"role": role.value, "secrets": secrets, **body}, path)


def open_side(path: str | PathLike[str]) -> SentSide:
    source = str(path)
    tree = json_object_in(read_bytes(path), source)
    if tree.get("format") != formats.SIDE:
        raise InputError(source, "This is not one side of a battle.", f"Choose a {SIDE_SUFFIX} file.")
    body = _FORMAT.body(tree, source)
    role, secrets = body.pop("role", None), body.pop("secrets", False) is True
    if role not in tuple(Role) or role not in body:
        raise InputError(source, "The file does not say which side it holds.", "Ask for it to be sent again.")
    try:
        battle, warnings = battle_from_body(body, source)
    except DamagedError as damage:
        battle, warnings = damage.battle, damage.fixes
    return SentSide(Role(role), battle, secrets, warnings)


def put_side(battle: Battle, sent: SentSide) -> Battle:
    """The battle with that side replaced. The other side, the scenario, the table and the options stay.

    Of a side that was planned for another scenario, only what has a place in this one is kept.
    """
    theirs = sent.battle
    if not _has_same_rules(battle, sent):
        theirs = with_plan_kept(theirs, replace(theirs, scenario=battle.scenario))
    if sent.role is Role.ATTACKER:
        return replace(battle, attacker=theirs.attacker)
    return replace(battle, defender=theirs.defender)


def _has_same_rules(battle: Battle, sent: SentSide) -> bool:
    ours, theirs = (replace(without_briefing(b.scenario, *Role), id="") for b in (battle, sent.battle))
    return ours == theirs


def differences(battle: Battle, sent: SentSide) -> tuple[str, ...]:
    """A warning for each way in which the sender's scenario, table or options differ from this battle's."""
    ours, theirs = battle.scenario, sent.battle.scenario
    other = "other scenario rules" if ours.label == theirs.label else f"another scenario ({theirs.label})"
    compared = {
        other: not _has_same_rules(battle, sent),
        "another table": battle.table != replace(sent.battle.table, sea_edge=battle.table.sea_edge),
        "other options": battle.options != sent.battle.options,
        "other agreed exceptions": {w.code for w in battle.waived} != {w.code for w in sent.battle.waived},
    }
    return tuple(
        f"The {sent.role} planned with {what} than this battle has. Agree which to use."
        for what, differs in compared.items()
        if differs
    )


def is_side_file(path: str | PathLike[str]) -> bool:
    return formats.claims_to_be(path, formats.SIDE, SIDE_SUFFIX)
