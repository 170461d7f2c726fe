"""A root selection as a tree in which each selection knows its part: model, squad, mount or wargear."""

import re
from collections.abc import Iterator
from functools import cached_property

from beachhead.army import Kind
from beachhead.army.house_rules import is_note, is_own, own_kind
from beachhead.importing.inference import names, profiles, vocabulary
from beachhead.importing.inference.model_map import Mapped, ModelMap, Part
from beachhead.importing.inference.profiles import Body, StatLine
from beachhead.roster.saved import SavedSelection
from beachhead.roster.switches import is_switch

_KEYWORD_TRIMMINGS = re.compile(r"^faction |(?: model| unit)?(?: sub)? type$")
_RULE_THAT_IS_A_TYPE = re.compile(
    r"skimmer|(?:super heavy )?flyer|jetbike|bike|cavalry|(?:tyranid )?monsto?rous creature"
    r"|independent character"
)
HERO_KEYWORDS = frozenset({"character", "independent character", "hero", "epic hero", "commander", "paragon"})
RIDER_KEYWORDS = frozenset({"biker", "bike", "mounted", "cavalry", "chariot"})
_UNIT_KEYWORDS = HERO_KEYWORDS | {"infantry", "vehicle", "monster", "hq", "troop", "elite", "heavy support"}


class Entry:
    def __init__(self, selection: SavedSelection, model_map: ModelMap, parent: "Entry | None" = None) -> None:
        self.selection = selection
        self.parent = parent
        self.name = names.tidy(selection.name)
        self.key = names.key(self.name)
        self.number = selection.number
        self.mapped = model_map.about(parent.name if parent else "", self.name)
        self.is_own = is_own(selection.entry_id)
        """Whether the player has made it by a house rule, and so has said what it is."""
        if self.is_own:
            kind = own_kind(selection.entry_id)
            self.mapped = Mapped(Part.MODEL if kind else Part.WARGEAR, kind)
        self.part = Part.WARGEAR
        self.members: list[Entry] = []
        """The children that are models or squads."""
        self.stats: list[StatLine] = [line for p in selection.profiles if (line := profiles.stat_line(p))]
        self.is_weapon = any(map(profiles.is_weapon, selection.profiles))
        self.children = [
            Entry(child, model_map, self)
            for child in selection.selections
            if child.number and not is_switch(child)
        ]

    @cached_property
    def keywords(self) -> dict[str, str]:
        """Its categories and types as written, keyed by `names.key`."""
        selection = self.selection
        written = [
            *(category.name for category in selection.categories),
            *(word for line in self.stats for word in line.types),
            *(name for name in self.rule_names if _RULE_THAT_IS_A_TYPE.fullmatch(names.key(name))),
        ]
        return {_KEYWORD_TRIMMINGS.sub("", names.key(word)): word.strip() for word in written}

    @property
    def rule_names(self) -> list[str]:
        return [rule.name for rule in self.selection.rules if not (rule.hidden or is_note(rule.id))]

    @property
    def holds_models(self) -> bool:
        return self.part in (Part.MODEL, Part.SQUAD)

    @property
    def has_machine_stats(self) -> bool:
        return any(line.body is not Body.CREATURE for line in self.stats)

    @property
    def is_typed_model(self) -> bool:
        return self.selection.type == "model"

    @cached_property
    def is_individual(self) -> bool:
        """Whether it is surely one model, whatever follows it."""
        if self.mapped.part:
            return self.mapped.part is Part.MODEL
        is_hero = bool(self.stats and HERO_KEYWORDS & self.keywords.keys())
        return (self.is_typed_model or is_hero) and not names.is_squad_name(self.name)

    @cached_property
    def evident_models(self) -> list["Entry"]:
        return [child for child in self.children if child.stats or child.is_typed_model]

    @cached_property
    def riders(self) -> int:
        """How many of its evident models are not mounts themselves."""
        return sum(child.number for child in self.evident_models if not _is_mount_name(child))

    @cached_property
    def model_heads(self) -> dict[str, set[tuple[str, ...]]]:
        """The names that its models might have, grouped by noun."""
        heads: dict[str, set[tuple[str, ...]]] = {}
        for name in (self.name, *(line.name for each in (self, *self.evident_models) for line in each.stats)):
            heads.setdefault(names.noun(name), set()).add(names.head(name))
        return heads

    def walk(self) -> Iterator["Entry"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def squads_above(self) -> Iterator["Entry"]:
        """The squads that it is a part of, innermost first. A model's follower is not part of him."""
        above = self.parent
        while above and above.part is Part.SQUAD:
            yield above
            above = above.parent


def entries_of(root: SavedSelection, model_map: ModelMap) -> Entry:
    entry = Entry(root, model_map)
    if entry.mapped.part is Part.NOTHING or _is_scenery(entry):
        entry.part = Part.NOTHING
    else:
        _assign_parts(entry, _stands_alone(entry))
    return entry


def _assign_parts(entry: Entry, could_be_model: bool) -> None:
    """Decide the parts of everything in an entry, and then its own."""
    for child in entry.children:
        part = child.mapped.part or _evident_part(child, entry)
        if part in (None, Part.MODEL, Part.SQUAD):
            _assign_parts(child, part is not None)
        else:
            _assign_equipment_parts(child, part)
    members = entry.members = [child for child in entry.children if child.holds_models]
    if entry.mapped.part:
        # A squad's men may be listed under its name, even after an upgrade has renamed the squad.
        is_namesake = entry.parent and (entry.parent.key == entry.key or entry.stats) and not members
        entry.part = Part.MODEL if is_namesake else entry.mapped.part
    elif members:
        entry.part = Part.MODEL if _leads(entry, members) else Part.SQUAD
    elif could_be_model:
        entry.part = Part.MODEL


def _assign_equipment_parts(entry: Entry, part: Part) -> None:
    """Nothing inside a mount, a rank or a piece of wargear is a model: a bike's crew is its rider."""
    entry.part = part
    for child in entry.children:
        if child.mapped.part is Part.MOUNT or (part is Part.RANK and _is_mount_name(child)):
            _assign_equipment_parts(child, Part.MOUNT)
        else:
            _assign_equipment_parts(
                child, Part.NOTHING if child.stats and part is Part.MOUNT else Part.WARGEAR
            )


def _evident_part(entry: Entry, parent: Entry) -> Part | None:
    """The likely part of an entry. MODEL includes squads. None is wargear, unless it holds models."""
    if _is_scenery(entry):
        return Part.NOTHING
    if _is_mount(entry, parent):
        return Part.MOUNT
    if entry.is_typed_model:
        return None if _is_mistyped(entry, parent) else Part.MODEL
    if is_platform(entry) and not (parent.is_individual or _is_machine(parent) or _is_gun(parent)):
        return Part.MODEL
    if entry.stats:
        return _part_with_stat_line(entry, parent)
    if entry.selection.type == "unit" and _stands_alone(entry):
        return Part.MODEL
    may_hold_men = not parent.is_individual or (_is_gun(parent) and vocabulary.CREW.search(entry.key))
    return Part.MODEL if may_hold_men and _is_named_like_a_model(entry, parent) else None


def is_platform(entry: Entry) -> bool:
    """Whether it is a weapon from a group such as "Heavy Weapon Platform"."""
    return entry.is_weapon and names.noun(entry.selection.group.rpartition("::")[2]) == "platform"


def _is_mistyped(entry: Entry, parent: Entry) -> bool:
    """Whether what is typed as a model is only one man's weapon, or a rule that he has bought."""
    if entry.stats or not parent.is_individual:
        return False
    has_rules = any(not is_note(rule.id) for rule in entry.selection.rules)
    is_only_a_rule = has_rules and not (entry.selection.profiles or entry.children)
    is_for_him = entry.number == parent.number and not names.alike(entry.name, parent.name)
    return entry.is_weapon or bool(is_only_a_rule and is_for_him and len(parent.stats) == 1)


def _part_with_stat_line(entry: Entry, parent: Entry) -> Part:
    if entry.selection.type == "unit" or entry.has_machine_stats:
        return Part.MODEL
    if vocabulary.NOT_A_MODEL.fullmatch(names.noun(entry.name)):
        promotes = any(vocabulary.LEADERS.search(names.key(line.name)) for line in entry.stats)
        return Part.RANK if promotes and "upgrade" in entry.key else Part.WARGEAR
    is_crewed = _is_gun(parent) or parent.mapped.kind not in (None, Kind.CHARACTER, Kind.MONSTER)
    if is_crewed or not parent.is_individual:
        return Part.MODEL
    is_the_same_man = any(names.alike(line.name, parent.name) for line in entry.stats)
    if not parent.mapped.part and not parent.stats and _is_one_of_several(entry, parent):
        return Part.MODEL
    if entry.number == parent.number and (is_the_same_man or not (parent.stats or _is_machine(parent))):
        return Part.RANK if any(names.alike(line.name, entry.name) for line in entry.stats) else Part.WARGEAR
    return Part.MODEL


def _is_one_of_several(entry: Entry, parent: Entry) -> bool:
    """Whether its parent, though typed as one model, holds its twin or its followers too."""
    has_twin = sum(other.key == entry.key for other in parent.children) > 1
    return has_twin or any(child.stats and not _is_mount_name(child) for child in entry.children)


def _is_named_like_a_model(entry: Entry, squad: Entry) -> bool:
    """Whether an upgrade is really a man, whose stat line is on his squad or on another model."""
    noun = names.noun(entry.name)
    if entry.is_weapon and not entry.children and noun not in ("sergeant", "superior"):
        return entry.number > 1 and any(names.alike(entry.name, line.name) for line in squad.stats)
    if not noun or not (squad.stats or squad.evident_models or squad.selection.type == "unit"):
        return False
    is_armed = any(below.is_weapon for below in entry.walk())
    if not is_armed and (noun == "weapon" or _is_promotion(entry, squad)):
        return False
    if noun in squad.model_heads:
        is_counted = entry.number > 1 or names.leading_count(entry.name)[0] > 1
        return is_armed or is_counted or names.head(entry.name) in squad.model_heads[noun]
    return is_armed and bool(vocabulary.LEADERS.fullmatch(noun))


def _is_promotion(entry: Entry, squad: Entry) -> bool:
    """A bare "Veteran Sergeant" only improves the sergeant who is there already."""
    if entry.number > 1 or entry.children or not vocabulary.LEADERS.fullmatch(names.noun(entry.name)):
        return False
    return any(names.noun(model.name) == names.noun(entry.name) for model in squad.evident_models)


def _leads(entry: Entry, members: list[Entry]) -> bool:
    """Whether an entry that holds models is one itself: a hero with followers, or a vehicle with crew."""
    if names.is_squad_name(entry.name) and not _is_gun(entry):
        return False
    models = [below for member in members for below in member.walk() if below.part is Part.MODEL]
    own_names = [line.name for line in entry.stats] or [entry.name]
    if _is_machine(entry) or _is_gun(entry):
        return not any(
            _is_machine(model) or _is_gun(model) or (model.is_typed_model and not model.stats)
            for model in models
            if any(names.alike(model.name, name) for name in (entry.name, *own_names)) or not entry.stats
        )
    for model in (member for member in members if member.part is Part.MODEL):
        if any(names.alike(model.name, name) for name in (entry.name, *own_names)):
            return False
        if not model.stats and not entry.is_individual and not _is_machine(model):
            return False
    if "independent character" in entry.keywords and all(map(_is_machine, members)):
        return True
    claimed = {names.key(line.name) for model in models for line in model.stats}
    return bool(entry.stats or entry.is_typed_model) and claimed.isdisjoint(map(names.key, own_names))


def _stands_alone(entry: Entry) -> bool:
    """Whether an entry with no models in it is one."""
    if entry.stats or entry.is_typed_model:
        return True
    is_armed = any(below.is_weapon for below in entry.walk())
    is_paid_for = any(cost.value > 0 for below in entry.walk() for cost in below.selection.costs)
    if entry.selection.type == "unit":
        return is_armed or is_paid_for
    return is_paid_for and is_armed and bool(_UNIT_KEYWORDS & entry.keywords.keys())


def _is_machine(entry: Entry) -> bool:
    is_typed_vehicle = entry.is_typed_model and "vehicle" in entry.keywords
    return is_typed_vehicle or entry.has_machine_stats


def _is_gun(entry: Entry) -> bool:
    is_named_so = vocabulary.KINDS_BY_NAME[Kind.SUPPORT_WEAPON].search(entry.key)
    return bool(is_named_so) and entry.selection.type != "unit"


def _is_scenery(entry: Entry) -> bool:
    headings = {names.key(profile.type_name) for profile in entry.selection.profiles}
    if entry.mapped.part or (entry.parent is None and entry.stats and "configuration" in entry.keywords):
        return False
    is_off_table = entry.parent is None and vocabulary.OFF_TABLE.fullmatch(names.noun(entry.name))
    if is_off_table and not any(below.stats for below in entry.walk()):
        return True
    return bool(vocabulary.SCENERY & entry.keywords.keys()) or "manifestation" in headings


def _is_mount_name(entry: Entry) -> bool:
    return bool(vocabulary.MOUNTING.search(entry.key)) or names.noun(entry.name) in vocabulary.MOUNTS


def _is_mount(entry: Entry, parent: Entry) -> bool:
    """Whether it is something that a model rides. A bike in a squadron is a model instead."""
    if vocabulary.MOUNTING.search(entry.key):
        return not entry.is_typed_model
    is_upgrade = entry.selection.type == "upgrade"
    if not _is_mount_name(entry):
        is_bare = is_upgrade and not entry.stats and not entry.children
        return is_bare and bool((RIDER_KEYWORDS | {"jetbike"}) & entry.keywords.keys())
    if parent.is_individual or not is_upgrade:
        return parent.is_individual and not names.alike(entry.name, parent.name)
    if "attack" in entry.key:
        return False
    if any(
        names.noun(name) == names.noun(entry.name) for name in (parent.name, *(s.name for s in parent.stats))
    ):
        return entry.number == parent.riders
    return entry.number == 1 or bool(parent.riders) or not entry.stats
