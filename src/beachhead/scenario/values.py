"""The scenario: one immutable value, whose fields are the keys of its file."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated, Literal

from annotated_types import MaxLen

from beachhead.army import Role
from beachhead.army.source import LibrarySource
from beachhead.scenario.lengths import BANDS, Frame
from beachhead.scenario.parts import (
    Bombardment,
    Briefing,
    Card,
    ClubRule,
    CraftType,
    Feature,
    Hits,
    Ids,
    Limit,
    Marker,
    Mission,
    Name,
    OwnCode,
    Roll,
    Score,
    Sinking,
    TableSize,
    Text,
    Turn,
    Wave,
    Zone,
    keyed,
)
from beachhead.scenario.sizes import MAX_CRAFT_TYPES, MAX_ITEMS, MAX_TERRAIN, MAX_WAVES

_MANY = MaxLen(MAX_ITEMS)

Place = Zone | Wave
"""Where a unit can start."""


@dataclass(frozen=True)
class Scenario:
    title: Name = ""
    author: Name = ""
    story: Text = ""
    turns: Turn | None = None
    """Without it, the length is left to the players."""
    extra_turns: Annotated[tuple[Roll, ...], _MANY] = ()
    first_turn: Literal["attacker", "defender", "roll"] = "attacker"
    steps: Annotated[tuple[Text, ...], _MANY] = ()
    fewest: Ids = ()
    """Craft types in the order in which the planner keeps them few. The others count together, last."""
    table: TableSize = TableSize()
    attacker: Briefing = Briefing()
    defender: Briefing = Briefing()
    bombardment: Bombardment | None = None
    hits: Hits = Hits()
    sinking: Sinking = Sinking()
    zones: Annotated[tuple[Zone, ...], _MANY] = keyed("zone")
    craft: Annotated[tuple[CraftType, ...], MaxLen(MAX_CRAFT_TYPES)] = ()
    waves: Annotated[tuple[Wave, ...], MaxLen(MAX_WAVES)] = keyed("wave")
    limits: Annotated[tuple[Limit, ...], _MANY] = keyed("limit")
    cards: Annotated[tuple[Card, ...], _MANY] = keyed("card")
    markers: Annotated[tuple[Marker, ...], _MANY] = keyed("marker")
    terrain: Annotated[tuple[Feature, ...], MaxLen(MAX_TERRAIN)] = ()
    missions: Annotated[tuple[Mission, ...], _MANY] = keyed("mission")
    scores: Annotated[tuple[Score, ...], _MANY] = keyed("score")
    rules: Annotated[tuple[ClubRule, ...], _MANY] = keyed("rule")
    codes: Annotated[tuple[OwnCode, ...], _MANY] = keyed("code")
    id: Name = ""
    """Given when it is saved in the library, so that a battle can find it again."""
    source: LibrarySource | None = None
    """In a battle, the scenario in the library that it is a copy of."""

    def __hash__(self) -> int:
        """Many caches are keyed on a scenario, so its hash is worked out once."""
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(getattr(self, each.name) for each in fields(self)))

    @property
    def label(self) -> str:
        return " ".join(self.title.split()) or "Untitled scenario"

    @property
    def frame(self) -> Frame:
        """Its own table."""
        return Frame(self.table.width, self.table.depth, tuple(getattr(self.table, band) for band in BANDS))

    @cached_property
    def zone_by_id(self) -> Mapping[str, Zone]:
        return {zone.id: zone for zone in self.zones}

    @cached_property
    def wave_by_id(self) -> Mapping[str, Wave]:
        return {wave.id: wave for wave in self.waves}

    @cached_property
    def place_by_id(self) -> Mapping[str, Place]:
        return {**self.zone_by_id, **self.wave_by_id}

    @cached_property
    def craft_by_id(self) -> Mapping[str, CraftType]:
        return {craft.id: craft for craft in self.craft}

    @cached_property
    def marker_by_id(self) -> Mapping[str, Marker]:
        return {marker.id: marker for marker in self.markers}

    @cached_property
    def mission_by_id(self) -> Mapping[str, Mission]:
        return {mission.id: mission for mission in self.missions}

    @cached_property
    def card_by_id(self) -> Mapping[str, Card]:
        """The cards that it lists, and then any that only a `who` names."""
        parts: tuple[Zone | Wave | Limit | Score, ...] = (
            *self.zones,
            *self.waves,
            *self.limits,
            *self.scores,
        )
        listed = {card.id: card for card in self.cards}
        named = (card for part in parts for who in part.who for card in who.cards if card not in listed)
        return listed | {card: Card(card) for card in named}

    def side(self, role: Role) -> Briefing:
        return self.attacker if role == Role.ATTACKER else self.defender

    def zones_of(self, role: Role) -> tuple[Zone, ...]:
        return tuple(zone for zone in self.zones if zone.side == role)

    def waves_of(self, role: Role) -> tuple[Wave, ...]:
        return tuple(wave for wave in self.waves if wave.side == role)

    def places_of(self, role: Role) -> tuple[Place, ...]:
        """Its zones and then its waves, so the first is the side's first place."""
        return (*self.zones_of(role), *self.waves_of(role))

    def limits_of(self, role: Role) -> tuple[Limit, ...]:
        return tuple(limit for limit in self.limits if limit.side in (None, role))

    def missions_of(self, role: Role) -> tuple[Mission, ...]:
        return tuple(mission for mission in self.missions if mission.side in (None, role))

    @cached_property
    def craft_waves(self) -> tuple[Wave, ...]:
        return tuple(wave for wave in self.waves if wave.by_craft)

    @property
    def shots(self) -> int:
        return self.bombardment.shots if self.bombardment else 0

    def code_for(self, usual: str) -> str:
        return next((code.own for code in self.codes if code.usual == usual), usual)
