"""One side of a battle as a file, for two players on two computers."""

from dataclasses import replace
from os import PathLike
from typing import NamedTuple

from beachhead.army import Role
from beachhead.battle.storage.battle_file import BATTLE_FORMAT, battle_body, battle_from_body, json_object_in
from beachhead.battle.storage.damage import DamagedError
from beachhead.battle.values import Battle
from beachhead.files import formats
from beachhead.files.errors import InputError
from beachhead.files.formats import SIDE_SUFFIX
from beachhead.files.reading import read_bytes
from beachhead.setup.values import Attacker, Defender

# A side file is a battle with the other side left out, so it migrates as a battle does.
_FORMAT = replace(BATTLE_FORMAT, name=formats.SIDE)


class SentSide(NamedTuple):
    role: Role
    battle: Battle
    """The side, with the table and the options that it was planned for."""
    secrets: bool
    warnings: tuple[str, ...] = ()


def save_side(battle: Battle, role: Role, path: str | PathLike[str], *, secrets: bool) -> None:
    """Nothing of the other side goes into the file."""
    shared = Battle(
        title=battle.title, options=battle.options, table=battle.table, footprints=battle.footprints
    )
    body = battle_body(_with_side_of(shared, battle if secrets else _without_secrets(battle), role))
    del body[role.other]
    _FORMAT.save({"role": role.value, "secrets": secrets, **body}, path)


def _without_secrets(battle: Battle) -> Battle:
    """What is open before the game: the armies, their combat squads, and the fortifications on the table."""
    attacker, defender = battle.attacker, battle.defender
    return Battle(
        attacker=Attacker(attacker.army, combat_squads=attacker.combat_squads, owned=attacker.owned),
        defender=Defender(
            defender.army, combat_squads=defender.combat_squads, fortifications=defender.fortifications
        ),
    )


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
    """The battle with that side replaced. The other side, the table and the options stay."""
    return _with_side_of(battle, sent.battle, sent.role)


def differences(battle: Battle, sent: SentSide) -> tuple[str, ...]:
    """Where the sender planned for another game than this one."""
    compared = {
        "another table": battle.table != replace(sent.battle.table, sea_edge=battle.table.sea_edge),
        "other options": battle.options != sent.battle.options,
    }
    return tuple(
        f"The {sent.role} planned with {what} than this battle has. Agree which to use."
        for what, differs in compared.items()
        if differs
    )


def _with_side_of(battle: Battle, giver: Battle, role: Role) -> Battle:
    if role is Role.ATTACKER:
        return replace(battle, attacker=giver.attacker)
    return replace(battle, defender=giver.defender)


def is_side_file(path: str | PathLike[str]) -> bool:
    return formats.claims_to_be(path, formats.SIDE, SIDE_SUFFIX)
