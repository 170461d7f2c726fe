"""A battle whose ids repeat or refer to nothing is damaged. One that only breaks rules is not."""

from collections.abc import Sequence
from dataclasses import replace

from beachhead.army import Role
from beachhead.army.wording import plural
from beachhead.battle.values import Battle
from beachhead.files.errors import InputError, at_most, quoted
from beachhead.importing.damage import Fault, Fixer
from beachhead.setup.values import Attacker, CombatSquads, Craft, Defender, Side, Wave


class DamagedError(InputError):
    """Carries the battle as fixed, and a sentence on each fix, for the window to offer."""

    def __init__(self, source: str, faults: Sequence[Fault], battle: Battle) -> None:
        first, *others = faults
        more = f" The file has {plural(len(others), 'more such fault')}." if others else ""
        fix = f"{first.advice.removesuffix('.')}, or open the file in the window, which offers to fix it."
        super().__init__(source, first.problem + more, fix, place=first.place)
        self.battle = battle
        self.fixes = at_most([f"{f.place[0].upper()}{f.place[1:]}: {f.problem} {f.fixed}" for f in faults])


def refuse_damage(battle: Battle, source: str) -> None:
    fixed, faults = _fix(battle)
    if faults:
        # A model that shared its id with a unit now has a new id, so references to it need a second pass.
        fixed, knock_on = _fix(fixed)
        raise DamagedError(source, faults + knock_on, fixed)


def _fix(battle: Battle) -> tuple[Battle, list[Fault]]:
    attack, defence, table = Fixer(Role.ATTACKER), Fixer(Role.DEFENDER), Fixer()
    fixed = replace(
        battle,
        attacker=_attacker(battle.attacker, attack),
        defender=_defender(battle.defender, defence),
        terrain=tuple(replace(piece, id=table.unique(piece.id, "terrain")) for piece in battle.terrain),
    )
    return fixed, attack.faults + defence.faults + table.faults


def _attacker(side: Attacker, fixer: Fixer) -> Attacker:
    units, models = side.army.unit_by_id, side.army.model_by_id
    return replace(
        side,
        army=fixer.army(side.army),
        combat_squads=_combat_squads(side, fixer),
        craft=tuple(_craft(craft, side, fixer) for craft in side.craft),
        riding=tuple(
            replace(ride, models=fixer.known(ride.models, models, "model", "riding"))
            for ride in side.riding
            if fixer.knows(ride.vehicle, models, "model", "riding, vehicle")
        ),
        arrivals=tuple(each for each in side.arrivals if fixer.knows(each.unit, units, "unit", "arrivals")),
    )


def _craft(craft: Craft, side: Attacker, fixer: Fixer) -> Craft:
    place = f"craft {quoted(craft.name or craft.id)}"
    if craft.wave == Wave.INFILTRATE:
        advice = 'Make its wave "first", "second" or "reserve".'
        fixer.note(place, "A craft cannot infiltrate.", advice, "It goes in the first wave.")
        craft = replace(craft, wave=Wave.FIRST)
    return replace(
        craft,
        id=fixer.unique(craft.id, place),
        models=fixer.known(craft.models, side.army.model_by_id, "model", place),
    )


def _defender(side: Defender, fixer: Fixer) -> Defender:
    forts = side.fortification_by_id
    return replace(
        side,
        army=fixer.army(side.army),
        combat_squads=_combat_squads(side, fixer),
        fortifications=tuple(
            replace(fort, id=fixer.unique(fort.id, f"fortification {quoted(fort.name or fort.id)}"))
            for fort in side.fortifications
        ),
        deployment=tuple(
            replace(each, fortification=fixer.link(each.fortification, forts, "fortification", "deployment"))
            for each in side.deployment
            if fixer.knows(each.unit, side.army.unit_by_id, "unit", "deployment")
        ),
    )


def _combat_squads(side: Side, fixer: Fixer) -> tuple[CombatSquads, ...]:
    splits: dict[str, CombatSquads] = {}
    for split in side.combat_squads:
        if not fixer.knows(split.unit, side.army.unit_by_id, "unit", "combat squads"):
            continue
        place = f"combat squads of {quoted(side.army.unit_by_id[split.unit].name or split.unit)}"
        if split.unit in splits:
            problem = f"The unit {quoted(split.unit)} is split twice."
            fixer.note(place, problem, "Remove one of the two.", "The first split is kept.")
            continue
        halves = tuple(fixer.known(half, side.army.model_by_id, "model", place) for half in split.halves)
        splits[split.unit] = replace(split, halves=halves)
    return tuple(splits.values())
