"""A secret copy is printed from a battle that has already lost the other side, so no page can leak it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from beachhead.army import Army, Role
from beachhead.battle.values import Battle
from beachhead.setup.values import Defender, Fortification

_FILLERS = re.compile(r"the|of|and|[a-z]")
_PLACES = re.compile(
    r"north|south|east|west|left|right|centre|sea|shore|beach|cove|point|hill|old|new|heavy|gun|"
    r"battery|bunker|fort|tower|watch|wall|post|squad|mob|team|with|for|at|on"
)
"""Words that any fortification might be called by."""


def as_known_to(battle: Battle, reader: Role | None) -> Battle:
    """The table, the terms, and one side. To the attacker, fortifications are only terrain."""
    if reader is None:
        return battle
    hidden = battle.side(reader.other).army
    troops = {*(unit.name for unit in hidden.units), *(model.name for model in hidden.model_by_id.values())}
    wargear = {item for model in hidden.model_by_id.values() for item in model.wargear}
    secret_names = {*troops, hidden.name, hidden.faction}
    secret_words = {word for name in troops for word in _words(name) if not _PLACES.fullmatch(word)}

    def unless_telling(name: str) -> str:
        return "" if _mentions(name, secret_names) else name

    def fortification_name(name: str) -> str:
        """Here a weapon or one word is enough, since "Sniper nest" tells who is inside."""
        is_telling = _mentions(name, wargear) or not secret_words.isdisjoint(_words(name))
        return "" if is_telling else unless_telling(name)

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
            fortification_name(fort.name),
            None,
            fort.x,
            fort.y,
            fort.angle,
        )
        for number, fort in enumerate(forts, 1)
    )
    return replace(known, attacker=battle.attacker, defender=Defender(fortifications=walls))


def telling_free_texts(battle: Battle, reader: Role) -> list[str]:
    """Which of the terms that both players agreed, and both copies print, name the other army or a unit."""

    def names_in(army: Army) -> set[str]:
        return {name.casefold() for name in (army.name, *(unit.name for unit in army.units))}

    names = names_in(battle.side(reader.other).army) - names_in(battle.side(reader).army)
    texts = {
        "objective": battle.objective,
        "game length": battle.game_length,
        "house rules": battle.house_rules,
    }
    return [what for what, text in texts.items() if _mentions(text, names)]


def _mentions(text: str, names: Iterable[str]) -> bool:
    """Whether it has one of the names as typed, or all that name's words in a row."""
    said, plain = f" {' '.join(_words(text))} ", text.casefold()

    def has(name: str) -> bool:
        as_typed = name in plain and re.search(rf"(?<![a-z\d]){re.escape(name)}s?(?![a-z\d])", plain)
        return bool(as_typed) or (bool(words := _words(name)) and f" {' '.join(words)} " in said)

    return bool(text) and any(has(name.casefold().strip()) for name in names if name.strip())


def _words(name: str) -> list[str]:
    """Without plurals, numbers or fillers, so that "Ratlings' nest" is known for one of "Ratling 2"."""
    # Chinese and Japanese have no spaces to tell their words by, so any two characters in a row count as one.
    pairs = re.findall(r"(?=([\u3040-\u9fff]{2}))", name)
    found = (word.removesuffix("s") for word in re.findall(r"[^\W\d_\u3040-\u9fff]+", name.casefold()))
    return [*(word for word in found if word and not _FILLERS.fullmatch(word)), *pairs]
