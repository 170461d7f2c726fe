"""A secret copy is printed from a battle that has already lost the other side, so no page can leak it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from beachhead.army import Army, Role
from beachhead.battle.document import Battle
from beachhead.scenario.setup import Defender, Fortification

_COMMON_WORDS = frozenset(
    [
        "the",
        "and",
        "for",
        "with",
        "north",
        "south",
        "east",
        "west",
        "left",
        "right",
        "centre",
        "beach",
        "point",
        "landing",
        "battle",
        "assault",
        "army",
    ]
)


def as_known_to(battle: Battle, reader: Role | None) -> Battle:
    """The table, the terms, and one side. To the attacker, fortifications are only terrain."""
    if reader is None:
        return battle
    secret_names = _names_in(battle.side(reader.other).army)
    secret_words = {word for name in secret_names for word in _words(name)} - _COMMON_WORDS

    def unless_telling(name: str) -> str:
        return "" if secret_words & _words(name) or _mentions(name, secret_names) else name

    known = Battle(
        options=battle.options,
        table=battle.table,
        footprints=battle.footprints,
        terrain=tuple(replace(piece, name=unless_telling(piece.name)) for piece in battle.terrain),
        title=unless_telling(battle.title),
        objective=battle.objective,
        game_length=battle.game_length,
        house_rules=battle.house_rules,
    )
    if reader is Role.DEFENDER:
        return replace(known, defender=battle.defender)
    # A capacity would tell how many are inside, and a hand-written id could be anything.
    forts = battle.defender.fortifications
    are_serials = all(re.fullmatch(r"F\d+", fort.id) for fort in forts)
    walls = tuple(
        Fortification(
            fort.id if are_serials else f"F{number}",
            unless_telling(fort.name),
            None,
            fort.x,
            fort.y,
            fort.angle,
        )
        for number, fort in enumerate(forts, 1)
    )
    return replace(known, attacker=battle.attacker, defender=Defender(fortifications=walls))


def telling_free_texts(battle: Battle, reader: Role) -> list[str]:
    """Which of the terms that both players agreed, and both copies print, name a unit of the other side."""
    own = {unit.name.casefold() for unit in battle.side(reader).army.units}
    names = {unit.name.casefold().strip() for unit in battle.side(reader.other).army.units} - own - {""}
    texts = {
        "objective": battle.objective,
        "game length": battle.game_length,
        "house rules": battle.house_rules,
    }
    return [what for what, text in texts.items() if _mentions(text, names)]


def _names_in(army: Army) -> set[str]:
    names = [army.name, army.faction, *(unit.name for unit in army.units)]
    for model in army.model_by_id.values():
        names += [model.name, *model.wargear]
    return {name.casefold().strip() for name in names} - {""}


def _mentions(text: str, names: Iterable[str]) -> bool:
    text = text.casefold()
    return any(
        re.search(rf"(?<![a-z\d]){re.escape(name)}s?(?![a-z\d])", text) for name in names if name in text
    )


def _words(name: str) -> set[str]:
    """Without plurals, so that "Ratlings' nest" is known for a name made from "Ratling Snipers"."""
    found = re.findall(r"[^\W\d_]{2,}", name.casefold())
    # Chinese and Japanese have no spaces to tell their words by, so any two characters in a row count as one.
    pairs = re.findall(r"(?=([\u3040-\u9fff]{2}))", name)
    return {*(word.removesuffix("s") for word in found if word not in ("of", "at", "on", "vs")), *pairs}
