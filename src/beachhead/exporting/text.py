"""An army as plain text, Markdown or BBCode. `importing.text.own_layout` reads the first two back."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from beachhead.army import Army, Unit
from beachhead.army.wording import counted, one_line
from beachhead.exporting.forms import Form
from beachhead.importing.order import sections_of
from beachhead.importing.text.own_layout import COMBAT_SQUADS
from beachhead.sheets.sections.army_facts import army_notes, model_groups, title_of

_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]|(?<=\d)[.)](?= |$)")


class _Style(NamedTuple):
    """A pattern for each sort of line, and a way to keep the player's text from being read as markup."""

    title: str
    fact: str
    category: str
    unit: str
    detail: str
    escape: Callable[[str], str]
    details: str = "{}"


def _markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _bbcode_text(text: str) -> str:
    """Forums share no way to escape a tag, but none takes one that begins with an invisible space."""
    return text.replace("[", "[\N{ZERO WIDTH SPACE}")


_STYLES = {
    Form.TEXT: _Style("{}\n", "{}\n", "\n{}\n", "- {} {}\n", "    • {}\n", str),
    Form.MARKDOWN: _Style("# {}\n", "\n{}\n", "\n## {}\n\n", "- **{}** {}\n", "  - {}\n", _markdown_text),
    Form.BBCODE: _Style(
        "[b]{}[/b]\n",
        "{}\n",
        "\n[b][u]{}[/u][/b]\n",
        "- [b]{}[/b] {}\n",
        "[*]{}\n",
        _bbcode_text,
        "[list]\n{}[/list]\n",
    ),
}


def as_text(army: Army, form: Form, *, short: bool) -> str:
    style = _STYLES[form]

    def safe(text: str) -> str:
        return style.escape(one_line(text))

    limit = f" of {_exact(army.points_limit)}" if army.points_limit else ""
    parts = [style.title.format(f"{safe(title_of(army))} ({_exact(army.points)}{limit} points)")]
    parts += [style.fact.format(safe(fact)) for fact in _facts(army)]
    sections = sections_of(army)
    for category, units in sections:
        if category or len(sections) > 1:
            points = _exact(sum((unit.points for unit in units), Decimal(0)))
            parts.append(style.category.format(f"{safe(category) or 'Other'} ({points})"))
        else:
            parts.append("\n")
        for unit in units:
            size = f"({len(unit.models)} model{'s' * (len(unit.models) != 1)}): {_exact(unit.points)}"
            parts.append(style.unit.format(safe(unit.name) or "Unnamed unit", size))
            lines = [
                *(() if short else _details(army, unit)),
                *([f"Note: {unit.notes}"] if unit.notes else []),
            ]
            if lines:
                parts.append(style.details.format("".join(style.detail.format(safe(line)) for line in lines)))
    return "".join(parts)


def _facts(army: Army) -> Iterator[str]:
    labelled = (("Faction", army.faction), ("Game", army.game_system))
    yield from (f"{label}: {fact}" for label, fact in labelled if fact.strip())
    yield from filter(None, dict.fromkeys((army.house_mark, *army.settings)))
    yield from (f"Note: {note.text}" for note in army_notes(army))


def _details(army: Army, unit: Unit) -> Iterator[str]:
    groups, own = model_groups(unit), ", ".join(counted(unit.wargear))
    if len(unit.models) == 1 and groups[0][1] == unit.name:
        own = ", ".join(filter(None, (groups[0][2], own)))
    else:
        yield from (f"{amount}× {name}" + (f": {gear}" if gear else "") for amount, name, gear in groups)
    if own:
        yield f"Wargear: {own}"
    if unit.attached_to and unit.attached_to in army.label:
        yield f"Attached to: {army.label[unit.attached_to]}"
    if unit.split:
        yield COMBAT_SQUADS


def _exact(points: Decimal) -> str:
    return f"{points.normalize() + 0:,f}"
