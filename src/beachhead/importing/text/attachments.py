"""Which character has joined which squad."""

from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise

from beachhead.army import Kind, Unit
from beachhead.importing.inference import names
from beachhead.importing.text import words
from beachhead.importing.text.details import Details
from beachhead.importing.text.outline import Block


def attachments(read: Sequence[tuple[Block, Details, Unit]]) -> dict[str, str]:
    """The id of the squad that each character's unit has joined."""
    joined: dict[str, str] = {}
    bodyguards = {
        block.group: unit.id
        for block, details, unit in read
        if block.is_bodyguard
        or (block.group and any(words.BODYGUARD.match(names.key(line.value)) for line in details.notes))
    }
    for block, _, unit in read:
        if bodyguards.get(block.group, unit.id) != unit.id and unit.of_kind(Kind.CHARACTER):
            joined[unit.id] = bodyguards[block.group]
    for (_, _, hero), (block, _, squad) in pairwise(read):
        if words.LEADS.fullmatch(names.key(block.line.label)):
            joined[hero.id] = squad.id
    named: dict[str, deque[Unit]] = defaultdict(deque)
    for _, _, unit in read:
        same = named[names.key(unit.name)]
        same.append(unit)
        # "Boyz[2]" is the second unit of that name.
        named[f"{names.key(unit.name)} {len(same)}"].append(unit)
    for _, details, unit in read:
        for line in details.notes:
            key = names.key(line.text)
            if (start := words.JOINS.match(key)) and (others := named.get(key[start.end() :].strip())):
                hero, squad = (unit, others[0]) if unit.of_kind(Kind.CHARACTER) else (others[0], unit)
                others.rotate(-1)
                if (
                    hero.of_kind(Kind.CHARACTER)
                    and not squad.is_made_of(Kind.CHARACTER)
                    and hero is not squad
                ):
                    joined.setdefault(hero.id, squad.id)
    return {hero: squad for hero, squad in joined.items() if squad not in joined}
