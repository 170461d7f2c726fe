"""An army as one web page for a phone at the table. It needs no script and no other file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from beachhead.army import Army, Rule, Unit
from beachhead.army.wording import counted, number, plural
from beachhead.files.resources import resource
from beachhead.importing.order import sections_of
from beachhead.sheets.sections.army_facts import (
    army_notes,
    combat_squads,
    model_groups,
    share_lines,
    title_of,
)
from beachhead.sheets.sections.profiles import ProfileRow, ProfileTable, rules_of, tables_of, tidied

_LONGEST_FIGURE = 14
"""A longer value gets a line of its own below the figures."""
_MOST_ACROSS = 5
_SHORT_HEADING = 3
_SHORTEST_LINK = 4
_QUALIFIER = re.compile(r"\s*\(.*\)$|-$")
"""What follows the name by which a rule is mentioned, as in "Bulky (2)" or "Anti-"."""


def phone_page(army: Army, *, short: bool) -> str:
    """A short page has each unit's models and wargear, without stat lines or rules."""
    notes = army_notes(army)
    general = [] if short else [tidied(rule) for rule in army.rules if rule not in notes]
    glossary = _Glossary(
        [] if short else [*general, *(rule for unit in army.units for rule in rules_of(unit))]
    )
    limit = f" of {number(army.points_limit)}" if army.points_limit else ""
    size = f"{plural(len(army.units), 'unit')} · {plural(len(army.model_by_id), 'model')}"
    origin = " · ".join(filter(None, (army.faction, army.game_system)))
    facts = filter(None, dict.fromkeys((origin, army.house_mark, *army.settings)))
    body = [
        f"<header><h1>{escape(title_of(army))}</h1>",
        f'<p class="total"><b>{number(army.points)}</b>{limit} points · {size}</p>',
        *(f"<p>{escape(fact)}</p>" for fact in facts),
        "</header><main>",
        *(_line(finding.severity.capitalize(), finding.message, "mark") for finding in army.list_findings),
        *(_line(note.name, note.text) for note in notes),
    ]
    for category, units in sections_of(army):
        points = number(sum(unit.points for unit in units))
        body.append(f"<h2>{escape(category or 'Units')} <span>{points} pts</span></h2>")
        body += (part for unit in units for part in _unit(army, unit, glossary, short))
    body += _shares(army)
    body += ["<h2>Rules of the whole army</h2>", glossary.links(general)] if general else []
    body += glossary.entries()
    return "\n".join(
        (
            '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(title_of(army))}</title>",
            f"<style>\n{resource('phone_page.css').read_text(encoding='utf-8')}</style></head><body>",
            *body,
            "</main></body></html>\n",
        )
    )


class _Glossary:
    """Each rule once, and links to them."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        explained = sorted(
            dict.fromkeys(rule for rule in rules if rule.text), key=lambda r: r.name.casefold()
        )
        self._anchors = {rule: f"rule-{place}" for place, rule in enumerate(explained, 1)}
        self._by_name = {_QUALIFIER.sub("", rule.name).lower(): rule for rule in reversed(explained)}
        names = sorted((name for name in self._by_name if len(name) >= _SHORTEST_LINK), key=len, reverse=True)
        self._mention = re.compile(
            rf"(?<!\w)({'|'.join(map(re.escape, names)) or '(?!)'})(?!\w)", re.IGNORECASE
        )

    def linked(self, text: str, own: Sequence[Rule] = (), within: Rule | None = None) -> str:
        """The text, with links to the rules that it names. Of two namesakes, the unit's `own` is meant."""
        parts = self._mention.split(text)
        for at, part in enumerate(parts):
            rule = self._by_name.get(part.lower()) if at % 2 and not part.islower() else None
            rule = next((each for each in own if rule and each.name == rule.name), rule)
            is_link = rule and not (within and within.name == rule.name)
            parts[at] = self._link(rule, part) if rule and is_link else escape(part)
        return "".join(parts).replace("\n", "<br>")

    def links(self, rules: Iterable[Rule]) -> str:
        return f'<p class="rules">{" ".join(self._link(rule, rule.name) for rule in rules)}</p>'

    def entries(self) -> Iterator[str]:
        if self._anchors:
            yield "<h2>Special rules</h2>"
        for rule, anchor in self._anchors.items():
            text = self.linked(rule.text, within=rule)
            yield f'<section class="rule" id="{anchor}"><h3>{escape(rule.name)}</h3><p>{text}</p></section>'

    def _link(self, rule: Rule, text: str) -> str:
        anchor = self._anchors.get(rule)
        return f'<a href="#{anchor}">{escape(text)}</a>' if anchor else f"<span>{escape(text)}</span>"


def _unit(army: Army, unit: Unit, glossary: _Glossary, short: bool) -> Iterator[str]:
    about = plural(len(unit.models), "model") + " · combat squads" * unit.split
    name = f"<b>{escape(army.label[unit.id])}</b> <small>{about}</small>"
    cost = f'<span class="cost">{number(unit.points)} pts</span>'
    yield f"<details><summary><span>{name}</span> {cost}</summary>"
    rules = [] if short else rules_of(unit)
    for amount, model, gear in model_groups(unit):
        yield _line(model if amount == 1 else f"{amount}× {model}", gear)
    lines = [
        ("The unit", ", ".join(counted(unit.wargear))),
        ("Attached to", army.label.get(unit.attached_to or "", "")),
    ]
    lines += [(f"Combat squad {half}", who) for half, who in enumerate(combat_squads(unit), 1)]
    yield from (_line(caption, text) for caption, text in lines if text)
    for table in () if short else tables_of(unit):
        yield f"<h3>{escape(table.type or 'Profile')}</h3>"
        yield from (_profile(table, row, glossary, rules) for row in table.rows)
    if rules:
        yield f"<h3>Rules</h3>{glossary.links(rules)}"
    last = (("Keywords", "" if short else ", ".join(unit.keywords)), ("Notes", unit.notes))
    yield from (_line(caption, text) for caption, text in last if text)
    yield "</details>"


def _profile(table: ProfileTable, row: ProfileRow, glossary: _Glossary, rules: Sequence[Rule]) -> str:
    """Its figures in rows that fit a phone, then what has several lines, and then its words."""
    figures, stacked, words = [], [], list(row.prose)
    for at, (heading, value) in enumerate(zip(table.headings, row.values, strict=True)):
        is_wordy = len(table.headings) == 1 or any(len(r.values[at]) > _LONGEST_FIGURE for r in table.rows)
        if heading in dict(row.prose):
            continue
        if "\n" in value:
            stacked.append((heading, value))
        elif not is_wordy and heading.lower() not in ("keywords", "special", "unit type"):
            figures.append((heading, value))
        elif value.strip("-"):
            words.append((heading, value))
    is_narrow = all(len(heading) <= 2 * _SHORT_HEADING for heading, _ in figures)
    rows = -(-len(figures) // (_MOST_ACROSS * (2 if is_narrow else 1)))
    across = -(-len(figures) // rows) if rows else 1
    parts = [f'<div class="profile"><h4>{escape(row.name)}{f" ×{row.carried}" * (row.carried > 1)}</h4>']
    for cells in filter(
        None, (*(figures[at : at + across] for at in range(0, len(figures), across)), stacked)
    ):
        headings = "".join(f"<th>{escape(heading)}</th>" for heading, _ in cells)
        values = "".join(f"<td>{glossary.linked(value, rules)}</td>" for _, value in cells)
        look = ' class="lines"' if cells is stacked else ""
        parts.append(f"<table{look}><tr>{headings}</tr><tr>{values}</tr></table>")
    parts += (f"<p><i>{escape(name)}:</i> {glossary.linked(value, rules)}</p>" for name, value in words)
    return "".join(parts) + "</div>"


def _shares(army: Army) -> Iterator[str]:
    if lines := [line for line in share_lines(army) if line.limit]:
        yield "<h2>Limits</h2>"
    for line in lines:
        share = f" ({line.share})" if line.share else ""
        yield _line(
            line.category,
            f"{line.taken}{share}, {line.limit}. {line.verdict}.",
            "" if line.is_kept else "mark",
        )


def _line(caption: str, text: str, look: str = "") -> str:
    words = escape(text).replace("\n", "<br>")
    return f'<p class="{look or "line"}"><b>{escape(caption)}{":" * bool(text)}</b> {words}</p>'
