"""The patterns of `resources/list_words.toml`, which explains each. They match a name's `names.key`."""

import re
import tomllib

from beachhead.army import Kind
from beachhead.files.resources import resource
from beachhead.importing.inference import names, vocabulary

_FILE = tomllib.loads(resource("list_words.toml").read_text(encoding="utf-8"))


def _any(table: str, *lists: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(item for name in lists for item in _FILE[table][name])})\b")


POINTS = "|".join(_FILE["points"])
EACH = "|".join(_FILE["each"])
NUMBERS: dict[str, int] = _FILE["numbers"]
_KINDS = {
    "characters": Kind.CHARACTER,
    "vehicles": Kind.TANK,
    "flyers": Kind.SKIMMER,
    "monsters": Kind.MONSTER,
    "riders": Kind.BIKE,
    "walkers": Kind.DREADNOUGHT,
}
KINDS_BY_CATEGORY = {kind: _any("lines", name) for name, kind in _KINDS.items()}
CATEGORY = _any("lines", *_KINDS, "scenery", "other_categories")
SCENERY = _any("lines", "scenery")
ATTACHED_GROUP = _any("lines", "attached_group")
CONFIGURATION = _any("lines", "configuration")
TOTAL = _any("lines", "total")
LIMIT = _any("lines", "limit")
FACTION = _any("lines", "faction")
NAME = _any("lines", "name")
SETTING = _any("lines", "settings", "limit", "faction", "name")
NOTE = _any("lines", "notes", "keywords", "attached_as")
WARGEAR_LABEL = _any("lines", "wargear")
ATTACHED_AS = _any("lines", "attached_as")
KEYWORDS = _any("lines", "keywords")
LEADS = _any("lines", "leads")
SIZE = _any("lines", "size")
CREDIT = _any("starts", "credit")
BODYGUARD = _any("starts", "bodyguard")
INCLUDED = _any("starts", "included")
JOINS = _any("starts", "joins")
TALK = _any("words", "talk")
NOT_A_UNIT = _any("words", "not_units")
HULL = _any("words", "hull")
_WARGEAR = _any("nouns", "wargear")
_PEOPLE = _any("nouns", "people")
_UNITS = _any("words", "units")


def is_wargear(name: str) -> bool:
    """Whether it is named like a weapon or other equipment. An artillery piece is not."""
    head = names.head(name)
    if not (head and _WARGEAR.fullmatch(head[-1])):
        return False
    is_catapult = head[-1] == "catapult"
    return is_catapult or kind_by_name(" ".join(head)) not in (Kind.SUPPORT_WEAPON, Kind.TANK, Kind.SKIMMER)


def is_leader(name: str) -> bool:
    return bool(vocabulary.LEADERS.fullmatch(names.noun(name)))


def is_person(name: str) -> bool:
    return bool(_PEOPLE.fullmatch(names.noun(name))) or is_leader(name)


def is_hero(name: str) -> bool:
    return bool(vocabulary.HEROES.search(names.key(name))) and not names.is_squad_name(name)


def is_known_unit(name: str) -> bool:
    return bool(_UNITS.search(names.key(name)) or kind_by_name(name)) or is_hero(name)


def is_several(name: str) -> bool:
    """Whether it is the name of a squad, or is in the plural."""
    head = names.head(name)
    return bool(head) and (names.is_squad_name(name) or head[-1] not in _letters(name))


def kind_by_name(name: str) -> Kind | None:
    head = names.head(name)
    forms = (names.key(name), " ".join(head[:-1] if names.is_squad_name(name) else head))
    return next((kind for kind, its in vocabulary.KINDS_BY_NAME.items() if any(map(its.search, forms))), None)


def _letters(name: str) -> list[str]:
    """Its words as `names.stems` spells them, but not put in the singular."""
    words = re.findall(r"[^\W_]+", re.sub("['’`]", "", name))
    # The added letter hides a plural ending.
    return [names.key(word + "q")[:-1] for word in words]
