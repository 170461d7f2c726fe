"""The steps, in order."""

from typing import NamedTuple


class Tab(NamedTuple):
    key: str
    title: str
    icon: str


TABS = (
    Tab("armies", "Armies", "account-group"),
    Tab("squads", "Combat squads", "call-split"),
    Tab("landing", "Landing", "ferry"),
    Tab("defence", "Defence", "shield-half-full"),
    Tab("table", "Table", "map-outline"),
    Tab("scenario", "Options", "tune-variant"),
    Tab("print", "Print", "printer"),
    Tab("play", "Play", "dice-multiple"),
)
