"""The Story tab: the title, the story, and what each side is told."""

from collections.abc import Iterator

from beachhead.army import Role
from beachhead.gui.scenario_editor.sentences.binding import At, tone_of
from beachhead.gui.scenario_editor.sentences.parts import Card, Line, Note

_ICONS = {Role.ATTACKER: "sword", Role.DEFENDER: "shield-half-full"}


def cards(top: At) -> Iterator[Card]:
    lines: list[Line] = [
        [top("title").entry("Title", "The scenario's title")],
        [top("story").prose("Story", "Who is fighting, where, and why.", 6)],
        ["Written by", top("author").entry("Author", "You, or your club")],
    ]
    yield Card((), lines, "book-open-page-variant-outline")
    for role in Role:
        side = top(role.value)
        name = side("name").entry(f"{role.capitalize()}'s name", f"The {role}")
        about = f"The {role}'s orders. They are left out of the other side's copy."
        briefing = side("briefing").prose(f"{role.capitalize()}'s briefing", about, 4)
        shown = briefing if top.editing.handle.shows(role) else Note("This side's briefing is hidden.")
        yield Card(side.path, [[name], [shown]], _ICONS[role], tone_of(role))
