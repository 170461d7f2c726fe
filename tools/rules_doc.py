"""Write docs/rules.md from the rule texts of resources/rules/."""

from collections.abc import Iterator
from pathlib import Path

from beachhead.checks.rule_texts import Stage, Topic, topics

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"

INTRODUCTION = """\
<!-- Made by tools/rules_doc.py from resources/rules/. Edit those files, then run it. -->
# The rules

Beachhead follows two sets of fan rules for Warhammer 40,000: an amphibious landing written for 2nd
edition, and the combat squads and overwatch of the Inner Circle's *Book of the Unforgiven*. A **ruling**
is Beachhead's answer where they are silent or unclear; [all the rulings](#all-the-rulings) are listed at
the end. Names such as `boat-over-capacity` are the codes of the checker's findings."""


def page_text() -> str:
    blocks = [INTRODUCTION]
    for stage in Stage:
        blocks.append(f"## {stage.heading}")
        for topic in topics():
            if topic.stage is stage:
                blocks.extend(filter(None, _blocks(topic)))
    rulings = [f"| {topic.title} | {ruling.text} |" for topic in topics() for ruling in topic.rulings]
    blocks += ["## All the rulings", "\n".join(["| Topic | Ruling |", "|---|---|", *rulings])]
    return "\n\n".join(blocks) + "\n"


def _blocks(topic: Topic) -> Iterator[str]:
    yield f"### {topic.title}"
    yield topic.intro
    yield "\n".join(f"{number}. {step.text}" for number, step in enumerate(topic.steps, 1))
    if topic.rows:
        rows = [topic.headings, ["---"] * len(topic.headings), *(row.cells for row in topic.rows)]
        yield "\n".join(f"| {' | '.join(cells)} |" for cells in rows)
    yield "\n".join(f"- {note.text}" for note in topic.notes)
    yield from (f"**Ruling:** {ruling.text}" for ruling in topic.rulings)
    if topic.codes:
        yield f"Findings: {', '.join(f'`{code}`' for code in topic.codes)}."


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8", newline="\n")
