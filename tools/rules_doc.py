"""Write docs/rules.md from the rule texts of resources/rules/."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from beachhead.army.wording import one_line
from beachhead.battle.values import new_battle
from beachhead.checks.rule_texts import Stage, Topic, conditional_rulings, topic_keys, topics
from beachhead.scenario.shipped import shipped, shipped_files

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"

INTRODUCTION = """\
<!-- Made by tools/rules_doc.py from resources/rules/. Edit those files, then run it. -->
# The rules

Beachhead follows two sets of fan rules for Warhammer 40,000: an amphibious landing written for 2nd
edition, and the combat squads and overwatch of the Inner Circle's *Book of the Unforgiven*. A **ruling**
is Beachhead's answer where they are silent or unclear; [all the rulings](#all-the-rulings) are listed at
the end.

This page has the landing's names and numbers. For any other [scenario](scenarios.md), the window's help
(F1) and the handout give the same rules with that scenario's, and leave out those that it does not use.

Names such as `wrong-craft` are the codes of the checker's findings. A word in capitals stands for an id of
the scenario, so `CRAFT-over-capacity` is `boat-over-capacity` for the landing's boats."""


def page_text() -> str:
    """A topic that the landing lacks is shown as the first shipped scenario that uses it has it."""
    found: dict[str, tuple[Topic, str]] = {}
    for name in shipped_files():
        source = f"As {shipped(name).label} has it:" * bool(found)
        found = {key: (topic, source) for key, topic in topics(new_battle(shipped(name))).items()} | found
    shown = [(_with_every_ruling(found[key][0]), found[key][1]) for key in topic_keys()]
    blocks = [INTRODUCTION]
    for stage in Stage:
        blocks.append(f"## {stage.heading}")
        for topic, source in shown:
            if topic.stage is stage:
                blocks.extend(filter(None, _blocks(topic, source)))
    rulings = [f"| {topic.title} | {ruling} |" for topic, _ in shown for ruling in topic.rulings]
    blocks += ["## All the rulings", "\n".join(["| Topic | Ruling |", "|---|---|", *rulings])]
    return "\n\n".join(blocks) + "\n"


def _with_every_ruling(topic: Topic) -> Topic:
    return replace(topic, rulings=tuple(dict.fromkeys((*topic.rulings, *conditional_rulings(topic.key)))))


def _blocks(topic: Topic, source: str) -> Iterator[str]:
    yield from (f"### {topic.title}", source, topic.intro)
    yield "\n".join(f"{number}. {step}" for number, step in enumerate(topic.steps, 1))
    if topic.rows:
        rows = [topic.headings, ["---"] * len(topic.headings), *topic.rows]
        yield "\n".join(f"| {' | '.join(map(one_line, cells))} |" for cells in rows)
    yield "\n".join(f"- {note}" for note in topic.notes)
    yield from (f"**Ruling:** {ruling}" for ruling in topic.rulings)
    if topic.codes:
        yield f"Findings: {', '.join(f'`{code}`' for code in topic.codes)}."


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8", newline="\n")
