"""The lines whose role their own words or a program's layout settle, before any unit is read."""

from beachhead.importing.inference import names
from beachhead.importing.text import words
from beachhead.importing.text.lines import Line, Role
from beachhead.importing.text.prices import split_price

_MOST_HEADER_LINES = 6


def is_category(line: Line) -> bool:
    return bool(words.CATEGORY.fullmatch(line.topic)) and not line.label and line.count is None


def is_note(line: Line) -> bool:
    return bool(words.NOTE.fullmatch(line.topic) or words.JOINS.match(line.topic))


def members_of(line: Line, following: Line | None) -> list[str]:
    """The units of a line such as "Captain + Scouts (150 pts)", if they follow it with their own prices."""
    if " + " not in line.text or not (line.price and following and following.price):
        return []
    members = [names.key(name) for name in split_price(line.text)[0].split(" + ")]
    return members if following.topic in members else []


def evident_role(line: Line, following: Line | None) -> Role | None:
    """The role of a line that has the same one wherever it stands."""
    if words.CREDIT.match(line.topic):
        return Role.IGNORED
    if (words.TOTAL.fullmatch(line.topic) and any(map(str.isdigit, line.text))) or (
        line.price and not line.name[:1].isalnum() and line.text[0] in "0123456789([="
    ):
        return Role.TOTAL
    if line.frame:
        return Role.TITLE if line.frame in ("#", "+++") and not is_category(line) else Role.HEADING
    is_bulleted = line.bullet not in ("", "+")
    if words.SETTING.fullmatch(line.topic) and (line.value or line.price) and not is_bulleted:
        return Role.SETTING
    if line.bullet in ("+", "&") and (line.bullet == "&" or line.text.partition(":")[0].isupper()):
        return Role.SETTING
    if line.bullet == "-" and not line.indent and line.value and line.text.partition(":")[0].isupper():
        is_header = words.SETTING.fullmatch(line.topic) or words.NOTE.fullmatch(line.topic)
        return Role.SETTING if is_header else None
    if is_bulleted:
        return None
    is_bare = not line.rest or line.rest.strip("%").isdigit()
    if is_bare and (is_category(line) or words.CONFIGURATION.fullmatch(line.topic)):
        return Role.HEADING
    if words.ATTACHED_GROUP.fullmatch(names.key(line.text)) or members_of(line, following):
        return Role.HEADING
    has_subtotal = line.price and not line.price.has_word and line.text.endswith(")")
    if has_subtotal and following and following.bullet and following.price and following.price.is_exact:
        return Role.HEADING
    return None


def evident_title(lines: list[Line]) -> Line | None:
    return _above_battle_size(lines) or _above_categories(lines)


def _above_battle_size(lines: list[Line]) -> Line | None:
    """The only priced line above a program's battle size is the title, whatever the player has called it."""
    priced = [at for at, line in enumerate(lines) if line.price and line.price.is_exact and not line.frame]
    if not priced:
        return None
    start = priced[0]
    for at, line in enumerate(lines[start + 1 : start + 1 + _MOST_HEADER_LINES], start + 1):
        if words.LIMIT.fullmatch(line.topic) and (line.value or line.price):
            return lines[start] if priced[-1] > at else None
        if line.bullet or (line.price and not line.frame):
            break
    return None


def _above_categories(lines: list[Line]) -> Line | None:
    """A first line of the form "Title - Faction - Detachment (N Points)", with a heading below it."""
    if len(lines) < 2 or lines[0].frame or not (lines[0].price and lines[0].price.is_exact):
        return None
    is_heading = is_category(lines[1]) or (lines[1].frame and lines[1].price)
    return lines[0] if is_heading and lines[0].text.count(" - ") > 1 else None
