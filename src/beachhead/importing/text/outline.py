"""Which lines start units, and which lines belong to each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise, takewhile

from beachhead.importing.inference import names
from beachhead.importing.text import words
from beachhead.importing.text.evident import evident_role, evident_title, is_category, is_note, members_of
from beachhead.importing.text.lines import MOST_COPIES, Line, Role, split_items
from beachhead.importing.text.own_layout import own_roles

_CHEAPEST_TRANSPORT = 30
_SMALLEST_ARMY = 500
_MOST_NAME_WORDS = 4
_MOST_LEADERS = 2
_MOST_TITLES = 4
_DETAILS = (Role.MODELS, Role.WARGEAR, Role.NOTE)


@dataclass(eq=False)
class Block:
    """A unit's line and those below it."""

    line: Line
    category: str = ""
    group: int = 0
    """The line of its "Attached Unit" heading, if it has one."""
    is_bodyguard: bool = False
    """Whether its heading names it as the squad that the others have joined."""
    details: list[Line] = field(default_factory=list)
    total: Decimal | None = None
    """A sum that is written below it."""

    @property
    def options(self) -> Decimal:
        return sum(
            (line.price.points for line in self.details if _is_priced(line) and line.price), Decimal(0)
        )

    @property
    def points(self) -> Decimal:
        if self.total is not None:
            return self.total
        price = self.line.price if _is_priced(self.line) else None
        return price.points * ((self.line.count or 1) if price.is_each else 1) if price else self.options


@dataclass
class Outline:
    blocks: list[Block] = field(default_factory=list)
    roles: dict[Line, Role] = field(default_factory=dict)
    """The role of each line that is not below a unit."""


def outline_of(lines: list[Line], corrections: Mapping[int, Role]) -> Outline:
    return _Reader(lines, corrections).read()


def _copies(block: Block) -> list[Block]:
    """Three units for a line such as "3x Tactical Squads, 170 pts each" or "3x10 Boyz"."""
    line = block.line
    if line.copies > 1:
        whole = line.price.points * line.copies if line.price and line.price.is_each else block.points
        share = whole // line.copies
        shares = [whole - share * (line.copies - 1), *[share] * (line.copies - 1)]
        return [replace(block, line=replace(line), total=each) for each in shares]
    if not (line.price and line.price.is_each and line.has_times and names.is_squad_name(line.name)):
        return [block]
    if not line.count or line.count > MOST_COPIES:
        return [block]
    return [replace(block, line=replace(line, count=None)) for _ in range(line.count)]


def _is_priced(line: Line) -> bool:
    """A small bare number in brackets is more likely to be a count."""
    price = line.price
    return bool(price and (price.has_word or line.text[-1] not in ")]" or price.points > _CHEAPEST_TRANSPORT))


def _is_next_unit(line: Line, block: Block) -> bool:
    """Whether it is an unpriced squad, written straight below a priced unit that cannot hold it."""
    unit = block.line
    if line.price or not unit.price or line.is_below(unit) or line.is_talk or is_note(line):
        return False
    if block.details and (block.details[0].bullet or block.details[0].has_times):
        return False
    is_squad = (line.count or 0) > _MOST_LEADERS or names.is_squad_name(line.name)
    if not (is_squad and words.is_known_unit(line.name)) or words.is_wargear(line.name):
        return False
    if names.alike(line.name, unit.name) or names.is_squad_name(unit.name) or line.name.startswith("with "):
        return False
    is_one = words.is_hero(unit.name) or words.kind_by_name(unit.name)
    return bool(unit.count or (is_one and not words.is_several(unit.name)))


def _names_a_unit(line: Line) -> bool:
    is_named = line.count or line.label or words.is_known_unit(line.name)
    return bool(is_named) and not (line.is_talk or words.is_wargear(line.name))


class _Reader:
    def __init__(self, lines: list[Line], corrections: Mapping[int, Role]) -> None:
        self._lines = lines
        self._corrections = corrections
        self._next = dict(pairwise(lines))
        own = own_roles(lines)
        self._known = {
            line: role
            for line in lines
            if (
                role := corrections.get(line.number)
                or own.get(line)
                or evident_role(line, self._next.get(line))
            )
        }
        if Role.TITLE in own.values():
            # What an export says between its title and its first unit is never a unit.
            for line in takewhile(lambda each: each not in own, lines[1:]):
                if self._known.get(line) is not Role.SETTING:
                    self._known[line] = corrections.get(line.number, Role.IGNORED)
        unsure = [line for line in lines if line not in self._known and not line.is_talk]
        priced = [line for line in lines if own.get(line) is Role.UNIT] + list(filter(_is_priced, unsure))
        prices = [line.price for line in priced[1:] or priced if line.price]
        self._has_prices = len(priced) > 1 or any(price.is_exact and price.has_word for price in prices)
        self._is_exact = 2 * sum(price.is_exact for price in prices) > len(prices)
        self._has_words = 2 * sum(price.has_word for price in prices) > len(prices)
        self._outline = Outline()
        self._open: Block | None = None
        self._category, self._group, self._has_ended = "", 0, False
        self._members: list[str] = []
        """The units that the last heading names, with the squad last."""
        self._since_total = 0
        self._follows_talk = False
        """Whether there has been talk since the last unit or heading."""
        self._setting: Line | None = None
        """The bulleted setting that the lines now being read may stand under."""

    def read(self) -> Outline:
        self._find_titles()
        for line in self._lines:
            role = self._known.get(line) or self._role_here(line)
            if role in _DETAILS and self._open:
                self._open.details.append(line)
            elif role in _DETAILS and line.number in self._corrections and self._outline.blocks:
                self._outline.blocks[-1].details.append(line)
            else:
                self._take(line, Role.IGNORED if role in _DETAILS else role)
        self._outline.blocks = [each for block in self._outline.blocks for each in _copies(block)]
        return self._outline

    def _find_titles(self) -> None:
        """Marks the priced lines at the top that stand for the whole army, though they look like units."""
        if any(line.is_own and role is Role.TITLE for line, role in self._known.items()):
            return
        if (title := evident_title(self._lines)) and title.number not in self._corrections:
            self._known[title] = Role.TITLE
        free = [line for line in self._lines if line not in self._known and line.price]
        for place, line in enumerate(free[:_MOST_TITLES]):
            others = [other for other in free[place + 1 :] if not other.is_below(free[place + 1])]
            is_exact = line.price and line.price.is_exact
            if (is_exact or not line.is_talk) and self._is_title(line, others):
                self._known[line] = Role.TITLE
            elif not line.is_talk and (is_exact or not self._is_exact):
                return

    def _is_title(self, line: Line, others: list[Line]) -> bool:
        assert line.price
        following = self._next.get(line)
        headings = [other for other, role in self._known.items() if role is Role.HEADING]
        if not following or line.bullet or line.has_times or line.joint == ":":
            return False
        if any(each.number < line.number + 4 and each.frame == "==" for each in headings):
            return line.number < headings[0].number
        if any(each.number < line.number and (each.frame or is_category(each)) for each in headings):
            return False
        if following not in self._known and not following.price and (following.bullet or following.has_times):
            return False
        rest = sum(other.price.points for other in others if other.price and not other.is_talk)
        points, is_unit = line.price.points, words.is_known_unit(line.name)
        if line.rest and not line.price.is_exact and line.joint in (",", "w/", "with"):
            return False
        if line.label and points < max(rest, _SMALLEST_ARMY):
            return False
        until = others[0].number if others else self._lines[-1].number
        if any(line.number < other.number < until for other in self._known):
            return points >= rest or (not is_unit and line.price.has_word)
        if not line.price.has_word and not (points == rest and len(others) > 1):
            return False
        if points >= _SMALLEST_ARMY:
            return not is_unit or (points >= rest and len(others) > 1)
        if points == rest:
            return len(others) > 1 or not is_unit
        return points > rest > 0 and not (is_unit or line.rest or following.price)

    def _take(self, line: Line, role: Role) -> None:
        blocks = self._outline.blocks
        if role is Role.UNIT:
            category = line.label if words.CATEGORY.fullmatch(names.key(line.label)) else self._category
            self._open = self._member(line) if self._members else Block(line, category, self._group)
            blocks.append(self._open)
            self._since_total += 1
        elif role is Role.TOTAL and line.price and self._is_unit_total(line):
            blocks[-1].total, self._open, role = line.price.points, None, Role.NOTE
        elif role is not Role.IGNORED or line.number not in self._corrections:
            self._open = None
        if role in (Role.TOTAL, Role.NOTE, Role.HEADING):
            self._since_total = 0
        self._follows_talk = role is Role.IGNORED and bool(blocks) and (self._follows_talk or line.is_talk)
        if role is not Role.IGNORED:
            self._setting = line if role is Role.SETTING and line.bullet == "-" else None
        if role is Role.HEADING:
            self._members = members_of(line, self._next.get(line))
            is_group = self._members or words.ATTACHED_GROUP.fullmatch(names.key(line.text))
            self._category, self._group = ("", line.number) if is_group else (line.name, 0)
        is_last = words.CREDIT.match(line.topic) or (role is Role.TOTAL and line.frame)
        self._has_ended |= bool(blocks and is_last)
        self._outline.roles[line] = role

    def _member(self, line: Line) -> Block:
        if line.topic == self._members[-1]:
            return Block(line, group=self._group, is_bodyguard=True)
        return Block(line, "Characters", self._group) if line.topic in self._members else Block(line)

    def _is_unit_total(self, line: Line) -> bool:
        if self._since_total != 1 or line.frame or line.number in self._corrections or not line.price:
            return False
        block, points = self._outline.blocks[-1], line.price.points
        if block.line.price:
            is_close = bool(block.details) and not line.follows_gap and not block.line.price.is_exact
            is_sum = bool(block.options) and points == block.points + block.options
            return is_sum or (
                is_close and len(self._outline.blocks) > 1 and 0 < points - block.points < block.points
            )
        return not line.follows_gap or points == block.options

    def _role_here(self, line: Line) -> Role:
        if self._has_ended:
            return Role.IGNORED
        following, block = self._next.get(line), self._open
        if block and _is_next_unit(line, block):
            return Role.UNIT
        if block and self._belongs(line, block):
            return Role.WARGEAR
        if self._setting and not line.follows_gap and line.indent > self._setting.indent:
            return Role.IGNORED
        has_details = bool(following and not following.follows_gap and following.is_below(line))
        is_exact = bool(line.price and line.price.is_exact)
        if (line.is_talk and not (is_exact and has_details)) or not any(map(str.isalpha, line.name)):
            return Role.IGNORED
        if line.dots or is_note(line) or (not has_details and self._is_signature(line)):
            return Role.IGNORED
        is_known = words.is_known_unit(line.name)
        is_under_category = bool(words.CATEGORY.fullmatch(names.key(self._category)))
        if line.price and _is_priced(line):
            if not line.price.points and not line.price.has_word:
                below = split_items(following.text) if following and has_details else []
                is_known = is_known or line.counts_models
                return Role.UNIT if is_known or any(map(words.is_wargear, below)) else Role.SETTING
            is_reference = not has_details and words.CONFIGURATION.fullmatch(names.noun(line.name))
            is_setting = is_reference or words.CONFIGURATION.fullmatch(names.key(self._category))
            if not line.price.points and is_setting:
                return Role.SETTING
            is_unusual = (self._has_words and not line.price.has_word) or (self._is_exact and not is_exact)
            is_stray = is_unusual and not (
                is_known or line.count or (is_under_category and line.price.has_word)
            )
            return Role.IGNORED if is_stray or (line.price.is_extra and not is_known) else Role.UNIT
        if self._is_exact and self._has_prices:
            return self._role_among_priced(line, is_under_category)
        if line.text.endswith(":") and not is_known:
            return Role.HEADING
        return self._role_of_typed(line, is_known, is_under_category, has_details)

    def _role_of_typed(self, line: Line, is_known: bool, is_under_category: bool, has_details: bool) -> Role:
        """The role of a line without a price, in a list that was typed by hand."""
        following, block = self._next.get(line), self._open
        if self._has_prices:
            is_bare = line.label and not (is_known or line.count or line.rest or line.price)
            if is_bare and following and following.price and not following.label and _names_a_unit(following):
                # "Core - Chaos Warband" names a formation.
                return Role.HEADING
            is_priced_below = following and not following.follows_gap and following.price
            is_unit = line.count or line.label or (is_known and (is_under_category or is_priced_below))
            return Role.UNIT if is_unit or (is_under_category and has_details) else Role.IGNORED
        is_armed = line.joint in ("with", "w/", ",") and any(map(words.is_wargear, split_items(line.rest)))
        if line.count or line.label or is_armed:
            return Role.UNIT
        if line is self._lines[0] and following and (following.follows_gap or following in self._known):
            return Role.UNIT if words.is_hero(line.name) else Role.IGNORED
        is_in_run = block is not None and (not line.follows_gap or self._stands_among_units(line))
        is_sentence = line.text[-1] in ".!" and not line.rest
        return Role.UNIT if (is_known or is_under_category or is_in_run) and not is_sentence else Role.IGNORED

    def _stands_among_units(self, line: Line) -> bool:
        """Whether it is a short name with a unit or wargear after it. A heading would have no gap below."""
        following = self._next.get(line)
        if not following or line.text.isupper() or not line.text[0].isupper() or line.value:
            return False
        if len(line.name.split()) > _MOST_NAME_WORDS:
            return False
        return _names_a_unit(following) if following.follows_gap else words.is_wargear(following.name)

    def _role_among_priced(self, line: Line, is_under_category: bool) -> Role:
        """The role of a line without a price, in a list that a program has priced."""
        if is_under_category and not self._follows_talk and self._starts_unpriced_unit(line):
            return Role.UNIT
        following = self._next.get(line)
        is_heading = following and following.price and (line.text.isupper() or line.text.endswith(":"))
        is_group_name = following and following.price and following.indent > line.indent
        return Role.HEADING if (is_heading or is_group_name) and not line.bullet else Role.IGNORED

    def _is_signature(self, line: Line) -> bool:
        """Below a post, players list the sizes of all their armies, as in "Orks 3000 pts"."""
        if not (line.price and self._outline.blocks) or line.count or line.label:
            return False
        if line.price.points < _SMALLEST_ARMY or (line.price.is_exact and self._is_exact):
            return False
        is_huge = line.price.points >= 2 * _SMALLEST_ARMY and line.follows_gap
        return self._follows_talk or (is_huge and not words.kind_by_name(line.name))

    def _starts_unpriced_unit(self, line: Line) -> bool:
        """Whether it was typed into a priced list, straight below a heading or another unpriced unit."""
        is_in_place = not self._open.line.price if self._open else not line.follows_gap
        is_unit = line.count or words.is_known_unit(line.name)
        return bool(is_in_place and is_unit and not line.bullet and not words.is_wargear(line.name))

    def _belongs(self, line: Line, block: Block) -> bool:
        """Whether the line is one of the open unit's details."""
        unit, price = block.line, line.price if _is_priced(line) else None
        is_below = line.is_below(unit)
        if words.LEADS.fullmatch(line.topic) and price:
            return False
        if line.label and not is_below:
            return False
        if is_note(line) or words.WARGEAR_LABEL.fullmatch(line.topic) or line.dots:
            return True
        if price and price.is_extra:
            return True
        if price and price.is_exact and unit.price and unit.price.is_exact:
            return is_below and (bool(line.bullet) or not line.follows_gap)
        is_leader = words.is_leader(line.name) and not words.is_hero(line.name)
        is_part = words.is_wargear(line.name) or (
            is_leader and (is_below or (line.count or 1) <= _MOST_LEADERS)
        )
        if price and not self._is_exact:
            if not unit.price and not line.follows_gap and names.alike(line.name, unit.name):
                return True
            if is_below:
                is_model = words.is_person(line.name) or names.alike(line.name, unit.name) or line.count
                return bool(is_part or is_model or price.points < _CHEAPEST_TRANSPORT)
            is_cheap = price.points < _CHEAPEST_TRANSPORT and not words.is_known_unit(line.name)
            is_cheap = is_cheap and not line.count and not line.rest
            is_unpriced = not unit.price and unit.count is None and line.count is not None
            is_option = (is_part and price.points <= 2 * _CHEAPEST_TRANSPORT) or is_cheap or is_unpriced
            return not line.follows_gap and is_option
        if price:
            return is_below
        if line.is_talk and (line.follows_gap or not is_below):
            return False
        if self._is_exact and self._has_prices:
            is_outside = line.indent + 1 < unit.indent and not (line.bullet or line.has_times)
            if is_outside or (not is_below and self._starts_unpriced_unit(line)):
                return False
            return not line.follows_gap or bool(line.bullet) or line.has_times or line.name.startswith("with")
        if words.kind_by_name(line.name) and not is_part and not names.alike(line.name, unit.name):
            # A transport is often written under its squad. A hero's bike is his wargear.
            return is_below and (words.is_hero(unit.name) or bool(words.kind_by_name(unit.name)))
        return is_below or (not line.follows_gap and (is_part or bool(unit.price) or self._has_prices))
