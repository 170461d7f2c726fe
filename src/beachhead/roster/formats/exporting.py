"""A roster as plain text or Markdown, for a forum or a chat."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from beachhead.army.wording import number, one_line
from beachhead.roster.saved import SavedForce, SavedRoster, SavedSelection
from beachhead.roster.saved_costs import all_forces, amount, cost_type, points_type, total
from beachhead.roster.switches import is_switch

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=\d)[.)](?= )")


class _Line(NamedTuple):
    level: str
    text: str


def plain_text(roster: SavedRoster) -> str:
    shapes = {"title": "{}", "force": "\n== {} ==", "category": "\n{}", "unit": "- {}", "detail": "    {}"}
    return "".join(shapes.get(level, "{}").format(text) + "\n" for level, text in _lines(roster))


def markdown(roster: SavedRoster) -> str:
    shapes = {
        "title": "# {}",
        "force": "\n## {}",
        "category": "\n### {}\n",
        "unit": "- **{}**",
        "detail": "  - {}",
    }
    return "".join(
        shapes.get(level, "\n{}").format(_MARKUP.sub(r"\\\g<0>", text)) + "\n"
        for level, text in _lines(roster)
    )


def _lines(roster: SavedRoster) -> Iterator[_Line]:
    points = points_type(roster)
    forces = list(all_forces(roster))
    spent = sum((_force_points(force, points) for force in forces), Decimal(0))
    limit = next(
        (one.value for one in roster.cost_limits if cost_type(one) == points and one.value > 0), None
    )
    of_limit = "" if limit is None else f" of {number(limit)}"
    yield _Line("title", f"{one_line(roster.name) or 'Army list'} ({number(spent)}{of_limit} points)")
    for words in filter(None, (roster.game_system_name, roster.custom_notes)):
        yield _Line("words", one_line(words))
    for force in forces:
        names = ", ".join(filter(None, (_label(force), one_line(force.catalogue_name))))
        yield _Line("force", f"{names} ({number(_force_points(force, points))} points)")
        if force.custom_notes:
            yield _Line("words", one_line(force.custom_notes))
        for category, units in _by_category(force).items():
            yield _Line("category", f"{category} ({number(sum(total(unit, points) for unit in units))})")
            for unit in units:
                yield from _unit_lines(unit, points)


def _force_points(force: SavedForce, points: str) -> Decimal:
    return amount(force.costs, points) + sum(total(unit, points) for unit in force.selections)


def _by_category(force: SavedForce) -> dict[str, list[SavedSelection]]:
    groups: dict[str, list[SavedSelection]] = {}
    for unit in (one for one in force.selections if not is_switch(one)):
        name = next((one_line(one.name) for one in unit.categories if one.primary), "Other")
        groups.setdefault(name, []).append(unit)
    return groups


def _unit_lines(unit: SavedSelection, points: str) -> Iterator[_Line]:
    yield _Line("unit", f"{_times(unit.number, _label(unit))}: {number(total(unit, points))}")
    alike = _alike(unit)
    yield from (
        _Line("detail", _times(count, text)) for (text, is_plain), count in alike.items() if not is_plain
    )
    if plain := [_times(count, text) for (text, is_plain), count in alike.items() if is_plain]:
        yield _Line("detail", ", ".join(plain))
    if unit.custom_notes:
        yield _Line("detail", f"Note: {one_line(unit.custom_notes)}")


def _alike(holder: SavedSelection) -> Counter[tuple[str, bool]]:
    """Counts the holder's children by their description, and by whether they have no contents."""
    found: Counter[tuple[str, bool]] = Counter()
    for child in (one for one in holder.selections if not is_switch(one)):
        inside = [_times(count, text) for (text, _), count in _alike(child).items()]
        inside += [f"note: {one_line(child.custom_notes)}"] * bool(child.custom_notes)
        inside = [text for text in inside if text != _label(child)]
        text = _label(child) + (f" ({', '.join(inside)})" if inside else "")
        is_even = holder.number > 1 and child.number % holder.number == 0
        found[text, not inside] += child.number // holder.number if is_even else child.number
    return found


def _times(count: int, text: str) -> str:
    return text if count == 1 else f"{count}× {text}"


def _label(part: SavedForce | SavedSelection) -> str:
    name = one_line(part.name)
    return f"{one_line(part.custom_name)} [{name}]" if part.custom_name else name
