"""Tells a gun from the men who serve it, where both have a creature's stat line."""

from itertools import islice

from beachhead.army import Kind
from beachhead.importing.inference import game_words, names, vocabulary
from beachhead.importing.inference.entries import Entry
from beachhead.importing.inference.profiles import Body, StatLine

_TOUGHER_THAN_CREW = 2
"""A gun has at least this much more Toughness than its crew."""
_TOUGHEST_CREW = 5
_FRAILEST_GUN = 5
_NEVER_GUNS = (
    game_words.HEROES | game_words.MONSTERS | game_words.RIDERS | game_words.WALKERS | {"vehicle", "beast"}
)


def is_platform(entry: Entry) -> bool:
    """Whether it is a weapon from a group such as "Heavy Weapon Platform"."""
    return entry.is_weapon and names.noun(entry.selection.group.rpartition("::")[2]) == "platform"


def is_gun_name(name: str) -> bool:
    return bool(vocabulary.KINDS_BY_NAME[Kind.SUPPORT_WEAPON].search(names.key(name)))


def is_crew_name(name: str) -> bool:
    return bool(vocabulary.CREW.fullmatch(names.noun(name)))


def has_gun_line(entry: Entry) -> bool:
    """Whether one of its own stat lines cannot fight, or is far tougher than the gunners beside it."""
    line = max(entry.stats, key=lambda line: line.toughness, default=None)
    if line is None or line.body is not Body.CREATURE or entry.keywords.keys() & _NEVER_GUNS:
        return False
    if line.toughness < _FRAILEST_GUN:
        return False
    is_artillery = any(word in game_words.GUNS for word, _ in line.types)
    return line.is_inert or any(
        _could_serve(other, line)
        and (is_artillery or vocabulary.GUNNERS.search(names.key(f"{name} {other.name}")))
        for name, other in _lines_beside(entry)
    )


def serves_a_gun(entry: Entry) -> bool:
    """Whether a model of an artillery unit is one of the men, by its name or by being much the frailer."""
    if entry.parent is None:
        return False
    if is_crew_name(entry.name):
        return True
    beside = [line for _, line in _lines_beside(entry)]
    return bool(entry.stats) and all(any(_could_serve(own, gun) for gun in beside) for own in entry.stats)


def crew_lines(gun: Entry) -> list[StatLine]:
    """The stat lines of a gun's crew that it or its battery holds, where it has a line of its own too."""
    for holder in (gun, *islice(gun.squads_above(), 1)):
        if lines := [line for line in holder.stats if any(_could_serve(line, own) for own in gun.stats)]:
            return lines
    return []


def is_served_weapon(entry: Entry) -> bool:
    """Whether a model has only a weapon's profile, and stands beside gunners."""
    if entry.stats or not (entry.is_typed_model and entry.is_weapon and entry.parent):
        return False
    is_named_as_its_weapon = any(names.key(profile.name) == entry.key for profile in entry.selection.profiles)
    others = (other for other in entry.parent.evident_models if other is not entry)
    return is_named_as_its_weapon and any(vocabulary.GUNNERS.search(other.key) for other in others)


def guns_in(battery: Entry) -> int:
    """How many guns an entry stands for. A free unit with a gun's stat line buys each gun as a weapon."""
    if battery.selection.type != "unit" or battery.is_paid_for or battery.mapped.part:
        return 1
    bought = sum(child.number for child in battery.children if child.is_weapon and child.is_paid_for)
    return max(1, bought // battery.number)


def _could_serve(man: StatLine, gun: StatLine) -> bool:
    is_frailer = gun.body is not Body.CREATURE or man.toughness + _TOUGHER_THAN_CREW <= gun.toughness
    return man.body is Body.CREATURE and 0 < man.toughness <= _TOUGHEST_CREW and is_frailer


def _lines_beside(entry: Entry) -> list[tuple[str, StatLine]]:
    """Its own stat lines, and those of its parent, siblings and children, each with its entry's name."""
    around = [entry.parent, *entry.parent.evident_models] if entry.parent else [entry]
    return [(each.name, line) for each in (*around, *entry.evident_models) for line in each.stats]
