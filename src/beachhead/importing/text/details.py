"""What the lines below a unit say: its models, their wargear, and notes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from beachhead.importing.inference import names
from beachhead.importing.text import words
from beachhead.importing.text.evident import is_note
from beachhead.importing.text.lines import Line, Role, split_items, taken_apart
from beachhead.importing.text.outline import Block
from beachhead.importing.text.own_layout import COMBAT_SQUADS
from beachhead.importing.text.prices import without_costs

_LOADOUT = re.compile(r"(\d{1,4}) (?:with |w/ ?)")
_COUNTED = re.compile(r"(\d{1,3})(?: ?[x×])? (?=\S)")
_DEEPEST = 8
_LARGEST_UNIT = 30


@dataclass
class Item:
    name: str
    count: int = 1
    bearers: int | None = None
    """How many models have `count` each: 0 for all of them. With None, `count` is shared among them."""
    first: int = 0
    """The place of the first bearer among the models."""


@dataclass
class Group:
    """Models of one name."""

    name: str
    count: int
    items: list[Item] = field(default_factory=list)
    equipped: int = 0
    """How many have had a line of their own, such as "3 with Lasgun"."""


@dataclass
class Details:
    groups: list[Group] = field(default_factory=list)
    own: Group = field(default_factory=lambda: Group("", 0))
    """The number and the wargear that are given for the unit as a whole."""
    notes: list[Line] = field(default_factory=list)
    roles: dict[Line, Role] = field(default_factory=dict)


@dataclass(eq=False)
class _Node:
    line: Line
    children: list["_Node"] = field(default_factory=list)
    is_inline: bool = False
    heads_a_run: bool = False
    """Whether the next line has a bullet and the one after has none, as the app writes a model's wargear."""
    follows_a_run: bool = False
    """Whether it and the next line have bullets, and the line before has none."""

    def walk(self) -> Iterator["_Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def details_of(block: Block, corrections: Mapping[int, Role]) -> Details:
    return _Reader(block, corrections).details


def _and_as_comma(text: str) -> str:
    return ", ".join(text.rsplit(" and ", 1))


def _tree(lines: list[Line], corrections: Mapping[int, Role]) -> list[_Node]:
    top: list[_Node] = []
    path: list[tuple[tuple[int, int], _Node]] = []
    nodes = [_Node(line) for line in lines]
    for node, second, third in zip(nodes, lines[1:], lines[2:], strict=False):
        is_run = not third.bullet and third.has_times and not third.indent
        node.heads_a_run = bool(node.line.bullet and second.bullet and is_run)
    for before, node, after in zip(lines, nodes[1:], lines[2:], strict=False):
        is_counted = before.has_times and node.line.has_times and after.has_times
        node.follows_a_run = bool(is_counted and not before.bullet and after.bullet)
    has_bullets = False
    for node in nodes:
        line = node.line
        has_bullets |= bool(line.bullet)
        depth = (line.dots or line.has_sub_bullet, line.indent)
        if path and _LOADOUT.match(line.text):
            depth = (_DEEPEST, 0)
        elif path and not line.bullet and has_bullets:
            # A line without a bullet goes on with the list of the bullet above.
            depth = path[-1][0]
        while path and (path[-1][0] >= depth or corrections.get(line.number) is Role.MODELS):
            path.pop()
        del path[_DEEPEST:]
        (path[-1][1].children if path else top).append(node)
        path.append((depth, node))
    return top


class _Reader:
    def __init__(self, block: Block, corrections: Mapping[int, Role]) -> None:
        self.details = details = Details()
        self._unit, self._corrections = block.line, corrections
        name = block.line.name
        self._stems = set(names.stems(name))
        is_one = words.is_hero(name) or words.kind_by_name(name)
        self._is_several = words.is_several(name)
        self._is_single = bool(is_one) and not self._is_several
        details.own.count = block.line.count or 0
        price = block.line.price
        if price and not price.has_word and not block.line.count and block.line.text[-1] in ")]":
            details.own.count = int(price.points) if 0 < price.points <= _LARGEST_UNIT else 0
        others = []
        for line in block.details:
            role = corrections.get(line.number)
            if line.text == COMBAT_SQUADS:
                details.roles[line] = Role.NOTE
            elif role is Role.NOTE or (not role and is_note(line)):
                details.notes.append(line)
                details.roles[line] = Role.NOTE
            else:
                others.append(line)
        if _LOADOUT.match(block.line.rest):
            self._add_items(details.own, block.line.rest, each=True)
        else:
            parts = (taken_apart(Line(0, item)) for item in split_items(block.line.rest))
            self._read([_Node(part, is_inline=True) for part in parts])
        if not (price and price.is_exact):
            self._count_leader_in()
        self._read(_tree(others, corrections))
        if self._is_several and not (details.groups or details.own.count or details.own.equipped):
            self._count_by_wargear(others)
        if block.line.counts_models and Role.MODELS not in (corrections.get(x.number) for x in others):
            self._keep_to_size()

    def _count_by_wargear(self, lines: list[Line]) -> None:
        """A squad with only "4x Boltgun" and "4x Knife" below it has four models."""
        counts = [line.count or 1 for line in lines if line.has_times and line.bullet]
        if len(counts) > 1 and min(counts) == max(counts) > 2:
            self.details.own.count = counts[0]

    def _keep_to_size(self) -> None:
        """What does not fit a stated number of models is wargear, as a buggy's driver and gunner are."""
        details = self.details
        if sum(group.count for group in details.groups) <= details.own.count:
            return
        for group in details.groups:
            details.own.items += [Item(group.name, group.count), *group.items]
        details.groups = []
        details.roles |= {line: Role.WARGEAR for line, role in details.roles.items() if role is Role.MODELS}

    def _count_leader_in(self) -> None:
        """In "10 scouts, sergeant with fist" the sergeant is one of the ten. In "9 scouts" he is not."""
        groups, own, joint = self.details.groups, self.details.own, self._unit.joint
        if own.count and len(groups) == 1 and groups[0].count == 1 and words.is_leader(groups[0].name):
            is_added = joint == "+" or (joint in (",", "with", "w/") and own.count % 5 == 4)
            own.count += is_added and not words.INCLUDED.match(names.key(groups[0].name))
        elif len(groups) == 2 and groups[0].count % 5 == 0 < groups[0].count and groups[1].count == 1:
            groups[0].count -= words.is_leader(groups[1].name)

    def _read(self, nodes: list[_Node]) -> None:
        details = self.details
        is_flat = not any(node.children for node in nodes)
        has_models = any(self._is_named_as_model(node.line) for node in nodes)
        bearer = details.own
        for node, following in zip(nodes, [*nodes[1:], None], strict=False):
            line, role = node.line, self._corrections.get(node.line.number)
            details.roles[line] = Role.MODELS
            if not role and line.count and words.SIZE.fullmatch(line.key):
                details.own.count = line.count
                self._add_items(details.own, line.rest, each=False)
            elif not role and not line.has_times and any(map(self._is_inner_model, node.children)):
                details.roles[line] = Role.HEADING
                self._read(node.children)
            elif role is Role.MODELS or (
                not role
                and (
                    self._is_model(node, has_models)
                    or (is_flat and self._is_flat_model(node, following, has_models))
                )
            ):
                group = Group(line.name, 1 if line.count is None else line.count)
                details.groups.append(group)
                rest = _and_as_comma(line.rest) if line.joint == "with" else line.rest
                self._add_items(group, rest, each=not line.dots)
                for child in node.children:
                    self._add_wargear(group, child)
                bearer = group if is_flat and line.bullet and not line.rest else details.own
            elif node.is_inline and is_note(line):
                details.notes.append(line)
            else:
                self._add_wargear(details.own if line.price else bearer, node)

    def _is_wargear(self, line: Line) -> bool:
        if words.WARGEAR_LABEL.fullmatch(line.topic) or _LOADOUT.match(line.text):
            return True
        is_namesake = set(names.head(line.name)) == set(names.head(self._unit.name)) - {"squad"}
        return words.is_wargear(line.name) and not is_namesake

    def _is_named_as_model(self, line: Line) -> bool:
        if self._is_wargear(line):
            return False
        head = names.head(line.name)
        if self._is_single:
            return names.noun(line.name) == names.noun(self._unit.name) and bool(head)
        if line.count is None and " of " in line.name and not line.rest and words.is_person(line.name):
            # "Master of Ambush" is an honour.
            return False
        is_of_unit = bool(line.count and self._is_several and self._stems <= set(head))
        return is_of_unit or words.is_person(line.name) or names.noun(line.name) in self._stems

    def _is_inner_model(self, node: _Node) -> bool:
        line = node.line
        has_own_wargear = line.has_times and line.joint == ":" and not self._is_wargear(line)
        return has_own_wargear or self._is_named_as_model(line)

    def _is_model(self, node: _Node, has_models: bool) -> bool:
        line = node.line
        if line.has_times and line.bullet and not line.dots and (node.children or line.joint == ":"):
            return True
        if self._is_wargear(line):
            return False
        if self._is_named_as_model(line):
            return True
        if node.is_inline:
            return False
        if line.count and (node.children or line.joint in (":", "with", "w/", "(")):
            return True
        if (self._is_single and not line.count) or len(line.name) == 1:
            return False
        has_models = has_models or bool(line.dots and self.details.groups)
        if has_models and line.dots and (line.joint == ":" or node.children):
            return True
        if has_models and not line.price and (line.joint == "w/" or (node.children and not line.dots)):
            return True
        carried = [*split_items(line.rest), *(child.line.name for child in node.children)]
        is_armed = line.joint != "," and any(map(words.is_wargear, carried))
        return is_armed or bool(line.dots and (line.count or 0) > 1 and not self._is_single)

    def _is_flat_model(self, node: _Node, following: _Node | None, has_models: bool) -> bool:
        """Where the indentation is lost, a model is known by the wargear that follows it."""
        line = node.line
        if self._is_wargear(line) or not line.bullet or line.rest:
            return False
        count, groups = line.count or 1, self.details.groups
        if node.heads_a_run or (node.follows_a_run and groups):
            return True
        is_first = not (groups or self.details.own.items)
        is_new_number = bool(groups) and count > 2 and count > groups[-1].count
        if self._is_single or not (has_models or is_first or is_new_number):
            return False
        if count == 1:
            is_armed = following is not None and not self._is_named_as_model(following.line)
            if not groups:
                return is_armed and has_models and is_first
            return is_armed and groups[-1].count > 1 and bool(words.kind_by_name(line.name))
        if following is None or self._is_named_as_model(following.line):
            return not any(group.count > 1 for group in groups) and (bool(groups) or count > 2)
        is_owned = bool(groups) and not groups[-1].items
        return not is_owned and (self._is_wargear(following.line) or following.line.count == count)

    def _add_wargear(self, group: Group, top: _Node) -> None:
        for node in top.walk():
            line = node.line
            self.details.roles[line] = Role.WARGEAR
            text = line.value if words.WARGEAR_LABEL.fullmatch(line.topic) and line.value else line.text
            is_wrapper = node.children and words.is_wargear(line.name) and " and " not in text
            if not (is_wrapper and line.count and not line.has_times):
                text = without_costs(text)
                self._add_items(group, text if line.has_times else _and_as_comma(text), each=False)

    def _add_items(self, group: Group, text: str, *, each: bool) -> None:
        bearers, first = 0 if each else None, 0
        for name in split_items(text):
            if loadout := _LOADOUT.match(name):
                bearers, first, name = int(loadout[1]), group.equipped, name[loadout.end() :]
                group.equipped += bearers
            if words.NOTE.fullmatch(names.key(name)):
                self.details.notes.append(Line(0, name))
            elif counted := _COUNTED.match(name):
                group.items.append(Item(name[counted.end() :], int(counted[1]), bearers, first))
            else:
                group.items.append(Item(name, 1, bearers, first))
