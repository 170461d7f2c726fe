"""Single models: casualties, who may fire from aboard, and who wades and how fast."""

import re
from collections.abc import Iterable

from beachhead.army import Kind, Model, Role, Unit
from beachhead.army.wording import counted, listed, model_name, number, plural
from beachhead.scenario.referee.craft_hits import passenger_name
from beachhead.scenario.referee.game import Entry, Event
from beachhead.scenario.referee.situation import Situation
from beachhead.scenario.setup import Craft
from beachhead.scenario.sinking import fire_from_aboard, passengers

_IN_THE_WATER = (Event.WADES, Event.DRIVES, Event.RIDER_WADES)
_MOVE = re.compile(r"([0-9]{1,2})[\"″”]?")


def mark_casualty(now: Situation, side: Role, model: Model, lost: bool) -> list[Entry]:
    event, news = (Event.LOST, "is a casualty") if lost else (Event.RESTORED, "is not a casualty after all")
    return [Entry(event, f"{passenger_name(now, model, side)} {news}.", model.id, side)]


def come_ashore(now: Situation, models: Iterable[Model]) -> list[Entry]:
    return [
        Entry(Event.ASHORE, f"{passenger_name(now, model)} reaches land, and fights as usual.", model.id)
        for model in models
    ]


def waders(now: Situation, craft: Craft) -> list[Model]:
    """Those from a sunken craft who are still in the water."""
    aboard = now.living(Role.ATTACKER, passengers(now.setup.attacker, craft))
    return [model for model in aboard if now.fates.get(model.id) in _IN_THE_WATER]


def craft_status(now: Situation, craft: Craft) -> str:
    voyage = now.voyages[craft.id]
    if voyage.to_go is None:
        return "In reserve" if craft.wave == "reserve" else f"Waiting with the {craft.wave} wave"
    if voyage.sunk:
        return f"Sunk {number(voyage.to_go)}″ from the beach"
    if voyage.landed:
        return "Landed"
    leaks = plural(voyage.leaks, "leak") if voyage.leaks else "no leaks"
    return f"{number(voyage.to_go)}″ to go · speed {now.speed(craft)}″ · {leaks}"


def passenger_lines(now: Situation, craft: Craft) -> list[str]:
    """Those with the same lot on one line: "4× Marine: wades at half move; does not shoot"."""
    names: dict[str, list[str]] = {}
    for model in passengers(now.setup.attacker, craft):
        names.setdefault(_lot(now, craft, model), []).append(model_name(model))
    return [listed(counted(group)) + (f": {lot}" if lot else "") for lot, group in names.items()]


def _lot(now: Situation, craft: Craft, model: Model) -> str:
    voyage, unit = now.voyages[craft.id], now.setup.attacker.army.unit_of[model.id]
    if (Role.ATTACKER, model.id) in now.lost:
        return "lost"
    if voyage.at_sea:
        return fire_from_aboard(model, unit)
    match now.fates.get(model.id):
        case Event.WADES:
            return f"wades at half move{_share_of_move(unit, model, 2)}; does not shoot"
        case Event.RIDER_WADES:
            return "destroyed; the rider wades at half move and does not shoot"
        case Event.DRIVES if model.kind is Kind.TANK:
            return "drives at quarter speed; fires turret weapons only"
        case Event.DRIVES if model.kind is Kind.BIKE:
            return "driven at quarter move; does not fire"
        case Event.DRIVES:
            return "flies on"
        case Event.ASHORE:
            return "ashore"
    return "yet to roll" if voyage.sunk else ""


def _share_of_move(unit: Unit, model: Model, divisor: int) -> str:
    """In inches, where the list leaves no doubt about the model's Move."""
    moves = [
        (profile.name.strip(), each.value.strip())
        for profile in unit.profiles
        for each in profile.characteristics
        if each.name.strip().casefold() in ("m", "move", "movement")
    ]
    own = {move for name, move in moves if name == model.name.strip()} or {move for _, move in moves}
    found = _MOVE.fullmatch(own.pop()) if len(own) == 1 else None
    return f" ({number(int(found[1]) / divisor)}″)" if found else ""
