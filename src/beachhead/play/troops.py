"""Each craft's state: who is aboard and may fire, and who wades and how fast."""

from beachhead.army import Kind, Model, Role
from beachhead.army.wording import counted, inches, listed, model_name, plural
from beachhead.odds.sinking import fire_from_aboard, passengers
from beachhead.play.game import Event
from beachhead.play.situation import Situation, SquadKey
from beachhead.play.wading import Party, parties
from beachhead.play.words import landfall
from beachhead.setup.course import armour_of
from beachhead.setup.naming import in_place
from beachhead.setup.values import Craft


def craft_status(now: Situation, craft: Craft) -> str:
    voyage = now.voyages[craft.id]
    if voyage.to_go is None:
        return f"Waiting {in_place(now.setup.scenario, craft.wave)}"
    if voyage.sunk:
        return f"Sunk {inches(voyage.to_go)} from {landfall(now.setup)}"
    if voyage.landed:
        return "Landed"
    leaks = plural(voyage.leaks, "leak") if voyage.leaks else "no leaks"
    speed = "" if now.speed(craft) is None else f" · speed {now.speed(craft)}″"
    return f"{inches(voyage.to_go)} to go{speed}" + f" · {leaks}" * bool(armour_of(now.setup, craft))


def squads_aboard(now: Situation, craft: Craft) -> str:
    """The names of the squads aboard, leaving out a model that has the same name as its unit."""
    attacker, names = now.setup.attacker, []
    for model in passengers(attacker, craft):
        unit = attacker.army.unit_of[model.id]
        whole = SquadKey(Role.ATTACKER, unit.id)
        halves = (half for half in whole.halves if now.is_split(whole) and model in now.members(half))
        if (name := now.name(next(halves, whole))) != model_name(model):
            names.append(name)
    return " · ".join(dict.fromkeys(names))


def passenger_lines(now: Situation, craft: Craft) -> list[str]:
    """One line for all the passengers in the same state: "4× Marine: wades at half move; does not shoot"."""
    party_of = {model.id: party for party in parties(now, craft) for model in party.models}
    names: dict[str, list[str]] = {}
    for model in passengers(now.setup.attacker, craft):
        state = _in_the_water(party_of[model.id]) if model.id in party_of else _state_of(now, craft, model)
        names.setdefault(state, []).append(model_name(model))
    return [listed(counted(group)) + (f": {state}" if state else "") for state, group in names.items()]


def _state_of(now: Situation, craft: Craft, model: Model) -> str:
    voyage = now.voyages[craft.id]
    if (Role.ATTACKER, model.id) in now.lost:
        return "lost"
    if voyage.sunk:
        return "ashore" if now.fates.get(model.id) is Event.ASHORE else "yet to roll"
    if voyage.at_sea and now.active is Role.ATTACKER:
        return fire_from_aboard(model, now.setup.attacker.army.unit_of[model.id])
    return ""


def _in_the_water(party: Party) -> str:
    going = (f" ({inches(party.pace)})" if party.pace else "") + f", {inches(party.to_go)} to go"
    match party.fate, party.models[0].kind:
        case Event.WADES, _:
            return f"wades at half move{going}; does not shoot"
        case Event.RIDER_WADES, _:
            return f"destroyed; the rider wades at half move{going}; does not shoot"
        case _, Kind.TANK:
            return f"drives at quarter speed{going}; fires turret weapons only"
        case _, Kind.BIKE:
            return f"driven at quarter move{going}; does not fire"
    return "flies on"
