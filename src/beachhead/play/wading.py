"""The survivors of a sinking, on their way to land."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from beachhead.army import Model, Role, Unit
from beachhead.army.wording import counted, inches, listed, model_name
from beachhead.odds.sinking import passengers
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.setup.values import Craft

_SHARE_OF_MOVE = {Event.WADES: 1 / 2, Event.RIDER_WADES: 1 / 2, Event.DRIVES: 1 / 4}
_MOVE = re.compile(r"([1-9][0-9]?)[\"″”]?")


@dataclass(frozen=True)
class Party:
    """Models of one unit and one craft that are at the same distance and move at the same pace."""

    craft: Craft
    models: tuple[Model, ...]
    fate: Event
    to_go: float
    pace: float | None
    """Inches a turn, or None until the players give the Move that the list lacks."""
    has_moved: bool

    @property
    def names(self) -> str:
        return listed(counted(map(model_name, self.models)))


def waders(now: Situation, craft: Craft) -> list[Model]:
    """The models from a sunken craft that are still in the water."""
    aboard = now.living(Role.ATTACKER, passengers(now.setup.attacker, craft))
    return [model for model in aboard if now.fates.get(model.id) in _SHARE_OF_MOVE]


def parties(now: Situation, craft: Craft) -> list[Party]:
    alike: dict[tuple[str, str, Event, float, float | None, bool], list[Model]] = {}
    for model in waders(now, craft):
        wade, unit = now.wades[model.id], now.setup.attacker.army.unit_of[model.id]
        to_go = (now.voyages[craft.id].to_go or 0) if wade.to_go is None else wade.to_go
        state = (now.fates[model.id], to_go, _pace(now, unit, model), wade.moved_in == now.time)
        alike.setdefault((unit.id, model.kind, *state), []).append(model)
    return [Party(craft, tuple(models), *key[2:]) for key, models in alike.items()]


def yet_to_wade(now: Situation) -> list[Party]:
    return [
        party for craft in now.setup.attacker.craft for party in parties(now, craft) if not party.has_moved
    ]


def wade(now: Situation, moving: Sequence[Party], move: int | None = None) -> list[Entry]:
    """`move` is their normal Move or speed, where it is not yet known."""
    if now.active is not Role.ATTACKER:
        raise ForbiddenError("Waders move in the attacker's turn.", "turns")
    entries = []
    for party in moving:
        if party.has_moved:
            raise ForbiddenError(f"{party.names}: no move is left this turn.", "sinking")
        pace = move * _SHARE_OF_MOVE[party.fate] if move else party.pace
        if not pace:
            raise ForbiddenError(f"The list gives no Move for {party.names}.", "sinking")
        entries += _progress(now, party, round(party.to_go - pace, 6), pace)
    return entries


def place(now: Situation, party: Party, to_go: float) -> list[Entry]:
    """Correct their distance to match the table. At 0 they are ashore."""
    return _progress(now, party, to_go, None)


def all_ashore(now: Situation, craft: Craft) -> list[Entry]:
    return [entry for party in parties(now, craft) for entry in place(now, party, 0)]


def _progress(now: Situation, party: Party, to_go: float, pace: float | None) -> list[Entry]:
    """An entry for each model, of which only the first has a text."""
    who = f"{party.names} from {now.setup.craft_label[party.craft.id]}"
    if to_go <= 0:
        event, text = Event.ASHORE, f"{who}: on land, and fighting as usual."
    else:
        gone = f"{inches(pace)} through the water, " if pace else ""
        event, text = party.fate, f"{who}: {gone}{inches(to_go)} to go."
    return [
        Entry.of_move(event, "" if index else text, model.id, max(to_go, 0), pace)
        for index, model in enumerate(party.models)
    ]


def _pace(now: Situation, unit: Unit, model: Model) -> float | None:
    """The pace that the players gave for a similar model of the unit, or else one from the listed Move."""
    fate = now.fates[model.id]
    for other in (model, *unit.models):
        if (
            other.kind is model.kind
            and now.fates.get(other.id) is fate
            and (pace := now.wades[other.id].pace)
        ):
            return pace
    # A bike's stat line may give the Move of the bike or of its rider.
    move = _listed_move(unit, model) if fate is Event.WADES else None
    return move * _SHARE_OF_MOVE[fate] if move else None


def _listed_move(unit: Unit, model: Model) -> int | None:
    """The model's Move, if its unit's stat lines give exactly one."""
    moves = [
        (profile.name.strip(), each.value.strip())
        for profile in unit.profiles
        for each in profile.characteristics
        if each.name.strip().casefold() in ("m", "move", "movement")
    ]
    own = {move for name, move in moves if name == model.name.strip()} or {move for _, move in moves}
    found = _MOVE.fullmatch(own.pop()) if len(own) == 1 else None
    return int(found[1]) if found else None
