"""What is wrong with the links and references of a catalogue, seen together with the files that it uses."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING

from beachhead.catalogue import vocabulary
from beachhead.catalogue.nodes import Category, ConditionGroup, DataFile, Diagnostic, Entry, Query, Test

if TYPE_CHECKING:
    from beachhead.catalogue.book import Book

# An id that is not found is a leftover of a deleted entry, and counts nothing. A word is a feature we lack.
_WORD = re.compile(r"[a-zA-Z]+(?:-[a-zA-Z]+)*")
_ID_DIGITS = re.compile(r"[a-f-]+")


def diagnose(book: "Book") -> Iterator[Diagnostic]:
    looping = _looping_links(book)
    for file in book.files:
        yield from file.diagnostics
        for message in _faults(book, file, looping):
            yield Diagnostic(PurePath(file.header.source).name, message)


def _faults(book: "Book", file: DataFile, looping: set[Entry]) -> Iterator[str]:
    present = {one.header.id for one in book.files}
    for link in file.header.links:
        if link.target_id not in present:
            yield f"It needs the catalogue {link.name or link.target_id}, which is missing."
    for entry in file.entry_by_id.values():
        name = entry.name.strip() or entry.id
        if entry.tag == "entryLink" and book.follow(entry)[0] is None:
            yield f"The link {name} leads to no entry, so it is not offered."
        elif entry in looping:
            yield f"The link {name} leads back into itself, so it is not offered there."
        for info in entry.infos:
            if info.target_id and info.target_id not in book.info_by_id:
                yield f"{name} links to the rule or profile {info.name or info.target_id}, which is missing."
        if entry.tag != "forceEntry" and any(link.constraints for link in entry.categories):
            yield f"{name} has a limit on one of its category links, which is ignored."
        yield from _not_understood(book, entry, name)


def _not_understood(book: "Book", entry: Entry, name: str) -> Iterator[str]:
    holders: tuple[Entry | Category, ...] = (entry, *entry.categories)
    for query in (one for holder in holders for one in _queries(holder)):
        if query.scope not in vocabulary.SCOPES and _is_unknown_word(book, query.scope):
            yield f"The scope “{query.scope}” is not understood, so a cost or a limit may be wrong."
        field = query.field.removeprefix(vocabulary.LIMIT_PREFIX)
        if field not in ("selections", "forces") and _is_unknown_word(book, field):
            yield f"The field “{query.field}” is not understood, so a cost or a limit may be wrong."
    for modifier in entry.modifiers:
        takes_number = modifier.field in book.cost_types or any(
            constraint.id == modifier.field for constraint in entry.constraints
        )
        if takes_number and (modifier.number is None or modifier.type not in vocabulary.NUMBER_MODIFIERS):
            change = f"{modifier.type} {modifier.value[:30]}"
            yield f"{name} changes a cost or a limit by “{change}”, which is ignored."


def _is_unknown_word(book: "Book", text: str) -> bool:
    is_word = _WORD.fullmatch(text) and not _ID_DIGITS.fullmatch(text)
    return bool(is_word) and text not in book.cost_types and not book.name_of(text)


def _queries(entry: Entry | Category) -> Iterator[Query]:
    yield from entry.constraints
    for modifier in entry.modifiers:
        yield from _conditions(modifier.tests)
        for level in modifier.repeats:
            yield from level


def _conditions(tests: Iterable[Test]) -> Iterator[Query]:
    for test in tests:
        if isinstance(test, ConditionGroup):
            yield from _conditions(test.tests)
        else:
            yield test


def _looping_links(book: "Book") -> set[Entry]:
    """The links that close a cycle, found by a depth-first search that keeps its own stack."""
    looping: set[Entry] = set()
    is_open: dict[Entry, bool] = {}
    for start in book.entry_by_id.values():
        stack = [] if start in is_open else [(start, _next_to(book, start))]
        is_open.setdefault(start, True)
        while stack:
            onward = stack[-1][1]
            following = next(onward, None)
            if following is None:
                is_open[stack.pop()[0]] = False
            elif following not in is_open:
                is_open[following] = True
                stack.append((following, _next_to(book, following)))
            elif is_open[following]:
                looping.add(next(one for one, _ in reversed(stack) if one.tag == "entryLink" or one is start))
    return looping


def _next_to(book: "Book", entry: Entry) -> Iterator[Entry]:
    yield from entry.entries
    if target := book.entry_by_id.get(entry.target_id) if entry.target_id else None:
        yield target
