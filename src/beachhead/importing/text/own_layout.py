"""The layout of Beachhead's own text exports, which leaves nothing about a unit's line to guess."""

import re
from decimal import Decimal
from itertools import pairwise

from beachhead.importing.text.lines import Line, Role
from beachhead.importing.text.prices import Price

COMBAT_SQUADS = "Fights as two combat squads"

_NUMBER = r"-?\d[\d,]{0,14}+(?:\.\d{1,30}+)?"
_UNIT = re.compile(rf"(.+) \((\d{{1,6}}+) models?\): ({_NUMBER})")
_CATEGORY = re.compile(rf"(.+) \(({_NUMBER})\)")
_TITLE = re.compile(rf"(.+) \(({_NUMBER})(?: of ({_NUMBER}))? points\)")
_SAMPLE_LENGTH = 4096


def has_own_title(start: str) -> bool:
    """Whether the text begins as an export does, and so is neither a table nor JSON, whatever its name."""
    first, *others = [line.strip() for line in start[:_SAMPLE_LENGTH].split("\n")]
    return bool(_TITLE.fullmatch(first)) and any(
        line[:2] == "- " and _UNIT.fullmatch(line) for line in others
    )


def own_roles(lines: list[Line]) -> dict[Line, Role]:
    """The roles of the lines that have our layout. Their names, counts and prices are set exactly."""
    found = {line: unit for line in lines if line.bullet == "-" and (unit := _UNIT.fullmatch(line.text))}
    indent = min((line.indent for line in found), default=0)
    roles: dict[Line, Role] = {}
    for line, unit in found.items():
        if line.indent == indent:
            _set(line, unit[1], Price(_decimal(unit[3]), has_word=False, is_exact=True))
            line.count, line.counts_models, roles[line] = int(unit[2]), True, Role.UNIT
    if not roles:
        return roles
    for above, line in pairwise(lines):
        if roles.get(above) in (Role.UNIT, Role.WARGEAR) and line.bullet and line.indent > indent:
            roles[line] = Role.WARGEAR
        elif roles.get(line) is Role.UNIT and not above.bullet and (name := _CATEGORY.fullmatch(above.text)):
            _set(above, name[1], Price(_decimal(name[2]), has_word=False, is_exact=False))
            roles[above] = Role.HEADING
    if lines[0] not in roles and (title := _TITLE.fullmatch(lines[0].text)):
        limit = _decimal(title[3]) if title[3] else None
        _set(lines[0], title[1], Price(_decimal(title[2]), has_word=True, is_exact=True, limit=limit))
        roles[lines[0]] = Role.TITLE
    return roles


def _set(line: Line, name: str, price: Price) -> None:
    line.name, line.price, line.is_own = name, price, True
    line.label = line.rest = line.joint = ""
    line.count, line.has_times = None, False


def _decimal(text: str) -> Decimal:
    return Decimal(text.replace(",", ""))
