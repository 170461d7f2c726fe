"""Firing the supporting shots."""

from beachhead.army.wording import inches, listed
from beachhead.odds.supporting_fire.shots import Fall, ShotRoll, dice_of, fall_of, fortification_boxes
from beachhead.play.game import Entry
from beachhead.play.situation import ForbiddenError, Situation
from beachhead.setup.plane import Projection
from beachhead.setup.values import Ammo, Shot

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def next_shot(now: Situation) -> Shot | None:
    """The shot to fire next. The attacker gets every shot, even those that the plan does not aim."""
    fired = len(now.shots)
    if now.time or fired >= now.setup.scenario.shots:
        return None
    planned = now.setup.attacker.shots
    return planned[fired] if fired < len(planned) else Shot()


def far_edge_bearing(now: Situation) -> int:
    """Which way the far edge lies on the map, in degrees clockwise from north."""
    return 45 * COMPASS.index(Projection.of(now.setup.table).headings[1])


def fire_shot(now: Situation, roll: ShotRoll) -> list[Entry]:
    shot = next_shot(now)
    if shot is None:
        count = "is 1 shot" if now.setup.scenario.shots == 1 else f"are {now.setup.scenario.shots} shots"
        raise ForbiddenError(f"There {count}, all fired before turn 1.", "supporting-fire")
    name = f"Shot {len(now.shots) + 1}" + (" (smoke)" if shot.ammo is Ammo.SMOKE else "")
    dice = f"{'HIT' if roll.hit else 'arrow'} and {roll.artillery or 'MISFIRE'}"
    if roll.scatter is None:
        return [Entry.of_shot(f"{name}: {dice}. A dud.", shot.ammo)]
    point = COMPASS[round((far_edge_bearing(now) + roll.direction) / 45) % len(COMPASS)]
    where = f"Falls {roll.scatter}″ {point} of its aim point" if roll.scatter else "On target"
    text = f"{name}: {dice}. {where}, radius {roll.radius}″."
    rolls = (roll.artillery or 0, roll.radius)
    fall = None if shot.x is None or shot.y is None else fall_of(shot.x, shot.y, roll)
    if fall is None:
        return [Entry.of_shot(text, shot.ammo, rolls)]
    text += f" {_effect(now, shot, fall)}"
    centre = round(fall.x, 2), round(fall.y, 2)
    return [Entry.of_shot(text, shot.ammo, rolls, centre, fall.radius)]


def _effect(now: Situation, shot: Shot, fall: Fall) -> str:
    table = now.setup.table
    along, away = Projection.of(table).headings
    if not (0 <= fall.x <= table.shore and 0 <= fall.y <= table.depth):
        centre = "Its centre is off the table."
    else:
        centre = f"Centre: {inches(round(fall.x, 1))} {along}, {inches(round(fall.y, 1))} {away}."
    boxes = fortification_boxes(now.setup)
    covered = [now.setup.defender.label[fort] for fort, box in boxes.items() if fall.touches(box)]
    if not covered:
        return centre
    if shot.ammo is Ammo.SMOKE:
        return f"{centre} Smoke covers {listed(covered)}."
    dice = dice_of(now.setup)
    save = f"{dice.save_modifier:+}".replace("-", "−") if dice.save_modifier else "unmodified"
    profile = f"Strength {dice.strength}, save {save}, penetration {dice.penetration}"
    return f"{centre} Hits {listed(covered)}: {profile}."
