"""What waves, zones, cards and combat squads are called, in the window, the terminal and the pack alike."""

from collections import Counter
from collections.abc import Iterable

from beachhead.army.wording import plural
from beachhead.setup.geometry import Ground
from beachhead.setup.values import Craft
from beachhead.setup.version_1 import CraftType, Wave, Zone

WAVE_TITLES: dict[str, str] = {
    Wave.FIRST: "First wave",
    Wave.SECOND: "Second wave",
    Wave.RESERVE: "Reserve",
    Wave.INFILTRATE: "Infiltrators",
}
WAVE_PHRASES: dict[str, str] = {wave: f"the {title.lower()}" for wave, title in WAVE_TITLES.items()}
ZONE_TITLES: dict[str, str] = {Zone.BEACH: "Beach", Zone.FORWARD: "Forward", Zone.OBJECTIVE: "Objective zone"}
ZONE_PHRASES: dict[str, str] = {
    Zone.BEACH: "on the beach",
    Zone.FORWARD: "forward",
    Zone.OBJECTIVE: "in the objective zone",
}

GROUND_NAMES = {
    Ground.WATER: "Sea",
    Ground.BEACH: "Beach",
    Ground.LAND: "Land",
    Ground.OBJECTIVE: "Objective zone",
    None: "Off the table",
}


def card_name(card: str) -> str:
    return card.replace("_", " ").title()


def squad_name(unit_label: str, half: int | None) -> str:
    """A unit, or one of its combat squads."""
    return f"{unit_label}, half {half}" if half else unit_label


def craft_counts(fleet: Iterable[Craft]) -> list[str]:
    """["3 boats", "1 transport"]."""
    counts = Counter(craft.type for craft in fleet)
    return [plural(counts[craft_type], craft_type) for craft_type in CraftType if counts[craft_type]]
