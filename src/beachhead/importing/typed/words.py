"""Kinds, traits and wargear in the words that people use."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from beachhead.army import Kind, ModelTrait, UnitTrait
from beachhead.army.wording import one_line
from beachhead.files.errors import nearest

Trait = ModelTrait | UnitTrait
_Meaning = TypeVar("_Meaning")

NO_MODEL = "no model"
"""In the Kind column: the row costs points but needs no place, like a stratagem or an army-wide upgrade."""

_KIND_WORDS = {
    Kind.TROOPER: "infantry, infantryman, troop, foot, soldier, sergeant, terminator, jump troop, "
    "jump infantry, crew, crewman, crewmen, weapon crew, infantrymen, foot soldier",
    Kind.CHARACTER: "hero, heroine, char, independent character, special character, commander, leader",
    Kind.SUPPORT_WEAPON: "artillery, gun, crewed gun, field gun, platform, weapon platform, gun platform",
    Kind.BIKE: "biker, motorbike, warbike, attack bike, trike, buggy, cavalry, cav, "
    "motorcycle, mounted, mounted character",
    Kind.DREADNOUGHT: "walker, mech, dread, dreadnaught",
    Kind.TANK: "vehicle, ground vehicle, apc, truck, transport, battle tank",
    Kind.MONSTER: "monstrous creature, greater daemon, avatar, carnifex, tyranid warrior",
    Kind.SKIMMER: "speeder, land speeder, jetbike, grav-tank",
}
_TRAIT_WORDS: dict[Trait, str] = {
    ModelTrait.SERGEANT: "sgt, sarge, squad leader",
    ModelTrait.HEAVY: "heavy weapon",
    ModelTrait.SPECIAL: "special weapon",
    ModelTrait.TERMINATOR: "terminator armour, terminator armor",
    ModelTrait.CREW: "crewman, crewmen, weapon crew",
    ModelTrait.COMM_LINK: "comlink, comms link",
    UnitTrait.TACTICAL: "tactical squad",
    UnitTrait.MARINE: "space marine",
    UnitTrait.INFILTRATOR: "infiltrate, infiltration, infiltrating",
    UnitTrait.IMPERIAL_GUARD: "guard, ig",
}
_NOTHING = {"", "none"}
_NEGATIONS = {"no", "not", "non"}
_BRACKETED = re.compile(r"([^(]+)\(([^()]+)\)")
_BROAD_KINDS = (Kind.TROOPER, Kind.TANK)
"""A word in brackets narrows these: Infantry (character), Vehicle (skimmer)."""
_WARGEAR_ITEM = re.compile(r"(?:\([^()\n]*\)|[^,\n])+")


def squeezed(text: str) -> str:
    """Letters and digits only, so that case, spaces and punctuation make no difference."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def _vocabulary(words: Mapping[_Meaning, str]) -> dict[str, _Meaning]:
    def forms(word: str) -> Iterable[str]:
        return word, word + "s", word + "es", word.removesuffix("y") + "ies"

    return {
        form: meaning
        for meaning, others in words.items()
        for word in (str(meaning), *others.split(","))
        for form in forms(squeezed(word))
    }


_KINDS = _vocabulary(_KIND_WORDS)
_TRAITS = _vocabulary(_TRAIT_WORDS)


def kind_named(cell: str) -> Kind | None:
    if (bracketed := _BRACKETED.fullmatch(cell)) and _KINDS.get(squeezed(bracketed[1])) in _BROAD_KINDS:
        cell = cell if squeezed(cell) in _KINDS else bracketed[2]
    return _KINDS.get(squeezed(cell))


def trait_of_kind(cell: str) -> tuple[Trait, ...]:
    """The trait that a word in the Kind column implies, as sergeant, terminator and crew do."""
    return (trait,) if (trait := _TRAITS.get(squeezed(cell))) else ()


def nearest_kind(cell: str) -> Kind | None:
    return _KINDS.get(nearest(squeezed(cell), _KINDS) or "")


def traits_named(cell: str) -> tuple[list[Trait], list[str]]:
    """The traits in a cell, and the words that are not traits."""
    traits: list[Trait] = []
    unknown: list[str] = []
    for phrase in re.split(r"[,;/|+&\n]|\band\b", cell):
        words = phrase.split()
        strange: list[str] = []
        while words:
            length = 2 if squeezed("".join(words[:2])) in _TRAITS else 1
            taken, words = " ".join(words[:length]), words[length:]
            is_denied = bool(strange) and squeezed(strange[-1]) in _NEGATIONS
            if (trait := _TRAITS.get(squeezed(taken))) and not is_denied:
                traits.append(trait)
            elif squeezed(taken) not in _NOTHING:
                strange.append(taken)
        if strange:
            unknown.append(" ".join(strange))
    return list(dict.fromkeys(traits)), unknown


def wargear_named(cell: str) -> tuple[str, ...]:
    """Split the cell at commas and line ends, but not at a comma in brackets."""
    return tuple(item for text in _WARGEAR_ITEM.findall(cell) if (item := one_line(text)).strip("-–—"))
