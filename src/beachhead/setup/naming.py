"""What a battle's places, craft and cards are called, in the window, the terminal and the pack alike.

For a title, use a part's `label`. A side's name is `scenario.sentences.side_name`.
"""

from collections import Counter
from collections.abc import Iterable

from beachhead.army import Role
from beachhead.army.wording import plural
from beachhead.scenario.parts import CraftType, Ground, TableEdge, words_of
from beachhead.scenario.sentences import EDGE_NAMES, side_name
from beachhead.scenario.sentences import either_place as either_place
from beachhead.scenario.sentences import in_place as in_place
from beachhead.scenario.sentences import the_place as the_place
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Craft, Setup


def whose(scenario: Scenario, role: Role) -> str:
    """Such as "the attacker's" or "the raiders'"."""
    name = side_name(scenario, role)
    return name + ("'" if name.endswith("s") else "'s")


def has_sea(setup: Setup) -> bool:
    """Whether the attacker comes by craft over water that starts at the near edge."""
    layout = setup.layout
    if not (setup.scenario.craft_waves and layout.has(Ground.WATER)):
        return False
    return layout.ground_at(max(setup.table.width, 0) / 2, 0) is Ground.WATER


def crosses_water(setup: Setup) -> bool:
    """Whether the attacker has craft, and the table water for them to cross."""
    return bool(setup.scenario.craft_waves) and setup.layout.has(Ground.WATER)


def the_edge(setup: Setup, edge: TableEdge = TableEdge.NEAR) -> str:
    return "the sea edge" if edge is TableEdge.NEAR and has_sea(setup) else EDGE_NAMES[edge]


def along_the(setup: Setup, edge: TableEdge = TableEdge.NEAR) -> str:
    """What a distance is measured along."""
    return "the shore" if edge is TableEdge.NEAR and has_sea(setup) else EDGE_NAMES[edge]


def card_name(scenario: Scenario, card: str) -> str:
    known = scenario.card_by_id.get(card)
    return known.label if known and known.name else words_of(card).title()


def squad_name(unit_label: str, half: int | None) -> str:
    """A unit, or one of its combat squads."""
    return f"{unit_label}, half {half}" if half else unit_label


def a_craft(craft_type: CraftType) -> str:
    """Such as "a raft" or "an airship"."""
    return f"{'an' if craft_type.noun[0].lower() in 'aeiou' else 'a'} {craft_type.noun}"


def craft_count(craft_type: CraftType, amount: int) -> str:
    return plural(amount, craft_type.noun, craft_type.nouns)


def craft_counts(scenario: Scenario, fleet: Iterable[Craft]) -> list[str]:
    """["3 rafts", "1 ferry"]."""
    counts = Counter(craft.type for craft in fleet)
    return [craft_count(each, counts[each.id]) for each in scenario.craft if counts[each.id]]
