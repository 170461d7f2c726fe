"""The steps, in order."""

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
    Tab("landing", "Landing", "ferry", "boats"),
    Tab("defence", "Defence", "shield-half-full", "defence"),
    Tab("table", "Table", "map-outline", "table"),
    Tab("options", "Options", "tune-variant", "strategy-cards"),
    Tab("print", "Print", "printer", ""),
    Tab("play", "Play", "dice-multiple", "turns"),
)
