"""What a change of army or of scenario took out of the plan, in sentences."""

from collections.abc import Iterator, Mapping

from beachhead.army import Kind, Role
from beachhead.army.wording import listed, model_name, plural
from beachhead.battle.values import Battle
from beachhead.checks.reporting import some_of, verb
from beachhead.files.errors import at_most
from beachhead.importing.losses import army_losses, model_names
from beachhead.scenario.sentences import capital
from beachhead.setup.combat_squads import is_full_strength
from beachhead.setup.deployment import fortification_of
from beachhead.setup.naming import card_name, squad_name, the_place, whose
from beachhead.setup.starts import starts
from beachhead.setup.values import Attacker, Craft, Deployment, Fortification, Line, Side
from beachhead.setup.ways_in import WaysIn


def what_was_lost(before: Battle, after: Battle, role: Role) -> tuple[str, ...]:
    """The seats, splits, deployments, attachments and corrections of one side that `after` lacks."""
    was, now = before.side(role), after.side(role)
    seats = _seats(before.attacker, after.attacker, before.craft_label) if role is Role.ATTACKER else ()
    places = [*seats, *_lines(before, was, now)]
    if places[1:] and now.army.unit_by_id.keys().isdisjoint(was.army.unit_by_id):
        return (f"None of the {role}'s old units is left, so their places in the plan are cleared.",)
    return at_most([*places, *_splits(was, now), *army_losses(was.army, now.army)])


def _seats(was: Attacker, now: Attacker, label: Mapping[str, str]) -> Iterator[str]:
    army = was.army
    seats = [
        *((label[craft.id], model) for craft in was.craft for model in craft.models),
        *(
            (model_name(army.model_by_id[ride.vehicle]), model)
            for ride in was.riding
            for model in ride.models
        ),
    ]
    seated = {
        *(m for craft in now.craft for m in craft.models),
        *(m for ride in now.riding for m in ride.models),
    }
    lost: dict[str, dict[str, str]] = {}
    for place, model in seats:
        if model not in seated:
            lost.setdefault(army.unit_of[model].id, {})[model] = place
    for unit_id, places in lost.items():
        where = listed(dict.fromkeys(places.values()))
        if unit_id not in now.army.unit_by_id:
            yield f"{army.label[unit_id]} is no longer in the army, and has left {where}."
        else:
            how_many = plural(len(places), "seat")
            yield f"{army.label[unit_id]} lost {how_many} in {where}: {model_names(army, places)}."


def _lines(before: Battle, was: Side, now: Side) -> Iterator[str]:
    def where(line: Line) -> tuple[str, str, str | None]:
        return line.unit, line.place, line.fortification if isinstance(line, Deployment) else None

    kept = set(map(where, now.lines))
    for line in was.lines:
        if where(line) not in kept:
            name = squad_name(was.army.label[line.unit], line.half) + ("," if line.half else "")
            fort = fortification_of(was, line)
            place = was.label[fort.id] if fort else the_place(before.scenario, line.place)
            gone = "" if line.unit in now.army.unit_by_id else "is no longer in the army, and "
            yield f"{name} {gone}has left {place}."


def lost_with_scenario(before: Battle, after: Battle, viewer: Role | None = None) -> tuple[str, ...]:
    """What `change_scenario` could not keep. With a `viewer`, nothing is said of the other side."""
    lost = [line for role in Role if viewer in (None, role) for line in _lost_by(before, after, role)]
    kept = {piece.id for piece in after.terrain} | {piece.id for piece in before.scenario.terrain}
    if terrain := [piece.label for piece in before.terrain if piece.id not in kept]:
        lost.append(f"Terrain that no longer fits is gone: {some_of(terrain)}.")
    if weapons := len(before.incoming_fire) - len(after.incoming_fire):
        lost.append(f"The forecast has lost {plural(weapons, 'weapon')}.")
    return at_most(lost)


def _lost_by(before: Battle, after: Battle, role: Role) -> Iterator[str]:
    was, now, scenario = before.side(role), after.side(role), before.scenario
    owner, ways = capital(whose(scenario, role)), WaysIn(after, role)
    homeless: dict[str, dict[str, None]] = {}
    for start in starts(before, role):
        if not all(ways.of[model.id] or ways.place_of(model) for model in start.models):
            homeless.setdefault(start.place, {})[was.army.label[start.unit.id]] = None
    for place, names in homeless.items():
        yield f"{some_of(names)} {verb(list(names), 'has', 'have')} left {the_place(scenario, place)}."
    if gone := [name for its_id, name in before.labels(role).items() if its_id not in after.labels(role)]:
        yield f"{some_of(gone)} {verb(gone, 'is', 'are')} gone."
    placed = _on_the_map(after, role)
    if unplaced := [name for key, name in _on_the_map(before, role, after).items() if key not in placed]:
        yield f"{some_of(unplaced)} must be put on the map again."
    if cards := [card_name(scenario, card) for card in was.cards if card not in now.cards]:
        yield f"{owner} {listed(cards)} {verb(cards, 'is', 'are')} discarded."
    if was.mission and not now.mission:
        yield f"{owner} mission is gone."
    if role is Role.ATTACKER and (shots := len(before.attacker.shots) - len(after.attacker.shots)):
        yield f"{plural(shots, 'supporting shot')} {'is' if shots == 1 else 'are'} gone."


def _on_the_map(
    battle: Battle, role: Role, also_in: Battle | None = None
) -> dict[tuple[str, int | None], str]:
    """The name of each thing of the side that has a position of its own, and that `also_in` still has."""
    side, other = battle.side(role), also_in or battle
    units = {line.unit for line in other.side(role).lines}
    things: tuple[Craft | Fortification, ...] = side.fortifications
    things += battle.attacker.craft if role is Role.ATTACKER else ()
    label, known = battle.labels(role), other.labels(role)
    named: dict[tuple[str, int | None], str] = {
        (each.id, None): label[each.id] for each in things if each.x is not None and each.id in known
    }
    return named | {
        (line.unit, line.half): squad_name(side.army.label[line.unit], line.half)
        for line in side.lines
        if line.x is not None and line.unit in units
    }


def _splits(was: Side, now: Side) -> Iterator[str]:
    for unit_id in was.split_of:
        name, unit = was.army.label[unit_id], now.army.unit_by_id.get(unit_id)
        if unit is None or unit_id not in now.split_of:
            yield f"{name} is no longer split into combat squads."
        elif is_full_strength(was.army.unit_by_id[unit_id]) and not is_full_strength(unit):
            troopers = plural(len(unit.of_kind(Kind.TROOPER)), "trooper")
            yield f"{name} now has {troopers}. Its combat squads are kept, but need exactly ten."
