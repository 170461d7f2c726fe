"""Every step that a battle can have, in order. `steps.tabs_of` fits them to its scenario."""

from typing import NamedTuple


class Tab(NamedTuple):
    key: str
    title: str
    icon: str
    topic: str
    """The rule that F1 opens there."""


TABS = (
    Tab("armies", "Armies", "account-group", "models"),
    Tab("squads", "Combat squads", "call-split", "combat-squads"),
    Tab("landing", "Attack", "sword", "deployment"),
    Tab("defence", "Defence", "shield-half-full", "deployment"),
    Tab("table", "Table", "map-outline", "table"),
    Tab("options", "Options", "tune-variant", "strategy-cards"),
    Tab("print", "Print", "printer", ""),
    Tab("play", "Play", "dice-multiple", "turns"),
)
