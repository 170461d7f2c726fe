"""The gap between a pair of combat squads, and what follows from it."""

from itertools import product

from beachhead.army import Model, ModelTrait, Role
from beachhead.army.wording import listed, model_name
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Place, Situation, SquadKey
from beachhead.setup.course import course_of
from beachhead.setup.geometry import COMBAT_SQUAD_INCHES, HAIR
from beachhead.setup.half_gaps import half_gap
from beachhead.setup.plane import Box
from beachhead.setup.ways_in import WaysIn

_ONE_SQUAD_INCHES = 2
GAPS = {Event.TOGETHER: "2″ or less", Event.APART: "Over 2″", Event.STRETCHED: "Over 6″"}


def pairs(now: Situation) -> list[SquadKey]:
    """Every unit that is split into combat squads."""
    units = (SquadKey(role, unit) for role in Role for unit in now.setup.side(role).split_of)
    return [unit for unit in units if now.is_split(unit)]


def gap_of(now: Situation, pair: SquadKey) -> Event:
    """The gap that the players gave, unless its craft or waders have moved since. At first, the plan's."""
    pair = pair.whole
    craft = (now.craft_of(pair.side, model.id) for model in now.members(pair))
    moved_at = max((now.voyages[each.id].changed_at for each in craft if each), default=-1)
    if now.gap_given_at.get(pair, -1) > moved_at or (inches := _measured(now, pair)) is None:
        return now.gaps.get(pair, Event.TOGETHER)
    if inches <= _ONE_SQUAD_INCHES + HAIR:
        return Event.TOGETHER
    return Event.APART if inches <= COMBAT_SQUAD_INCHES + HAIR else Event.STRETCHED


def set_gap(now: Situation, pair: SquadKey, gap: Event) -> list[Entry]:
    if gap is gap_of(now, pair):
        return []
    if gap is Event.STRETCHED and not _was_forced_apart(now, pair):
        raise ForbiddenError(
            "Neither half may choose a move or an assault that opens the gap past 6″. "
            "If casualties or a fall back opened it, mark those first.",
            "moving-halves",
        )
    return [pair.entry(gap, f"{now.name(pair)}: the gap is {GAPS[gap].lower()}.")]


def consequences(now: Situation, pair: SquadKey) -> dict[str, str]:
    """What the gap means for this pair, as headings and their texts."""
    if gap_of(now, pair) is Event.TOGETHER:
        rows = {
            "Enemy fire": "One target; casualties come from both halves",
            "Enemy moves": "May not pass between the halves",
            "If charged": "Both halves fight",
            "Morale": f"One test, on their joint strength: {_strength(now, *pair.halves)}",
            "Falling back": "Both halves go together",
        }
    else:
        first, second = (_strength(now, half) for half in pair.halves)
        rows = {
            "Enemy fire": "Two targets; one enemy unit cannot fire on both",
            "Enemy moves": "May pass between the halves",
            "If charged": "Only the charged half fights; the other is free",
            "Morale": f"Each tests alone: half 1 on {first}, half 2 on {second}",
            "Falling back": "The broken half goes alone, even out of coherency",
        }
    return rows | {"Leaders": _leaders(now, pair), "Closing up": _closing_up(now, pair)}


def _measured(now: Situation, pair: SquadKey) -> float | None:
    """Between the nearest survivors of those who came by craft, or else as they were deployed."""
    one, other = (
        {spot for model in now.survivors(half) if (spot := _spot(now, pair.side, model))}
        for half in pair.halves
    )
    if one or other:
        return min((box.gap_to(far) for box, far in product(one, other)), default=None)
    unit = now.setup.side(pair.side).army.unit_by_id[pair.unit]
    planned = half_gap(WaysIn(now.setup, pair.side), unit)
    return planned.inches if planned else None


def _spot(now: Situation, side: Role, model: Model) -> Box | None:
    """Its craft's hull, or a line across the craft's course where it wades or has landed."""
    craft, place = now.craft_of(side, model.id), now.place_of(side, model.id)
    if not craft or place in (Place.WAITING, Place.LEFT):
        return None
    course, size = course_of(now.setup, craft), now.setup.footprint_of(craft.type)
    wade = now.wades.get(model.id)
    to_go = wade.to_go if wade and wade.to_go is not None else now.voyages[craft.id].to_go or 0
    depth = size.depth if place is Place.ABOARD or not course.edge else 0
    gone = course.distance - to_go - depth / 2
    # Craft that are not on the map are taken to be side by side.
    centre = course.after(gone) or (course.heading[0] * gone, course.heading[1] * gone)
    return Box(*centre, size.width, depth, course.angle)


def _was_forced_apart(now: Situation, pair: SquadKey) -> bool:
    """Whether a half is broken or wading, or the squad had losses in this player turn or the last."""
    last_loss_in = now.last_loss_in.get(pair)
    has_recent_loss = last_loss_in is not None and last_loss_in >= now.time - 1
    is_wading = Place.IN_THE_WATER in now.places(pair)
    return has_recent_loss or is_wading or any(half in now.broken for half in pair.halves)


def _strength(now: Situation, *halves: SquadKey) -> str:
    left = sum(len(now.survivors(half)) for half in halves)
    return f"{left} of {sum(len(now.members(half)) for half in halves)}"


def _leaders(now: Situation, pair: SquadKey) -> str:
    sergeants = [
        (model_name(model), half.half)
        for half in pair.halves
        for model in now.survivors(half)
        if ModelTrait.SERGEANT in model.traits
    ]
    together = gap_of(now, pair) is Event.TOGETHER
    if not sergeants:
        return (
            f"No sergeant; a character's effects reach {'both halves' if together else 'his own half only'}"
        )
    if together:
        return f"{listed(name for name, _ in sergeants)}'s effects reach both halves, as do a character's"
    reach = listed(f"{name}'s effects reach half {half} only" for name, half in sergeants)
    return f"{reach}; a character's, his own"


def _closing_up(now: Situation, pair: SquadKey) -> str:
    if gap_of(now, pair) is not Event.STRETCHED:
        return "Not needed; neither half may choose to open the gap past 6″"
    able = [half for half in pair.halves if half not in now.broken and now.survivors(half)]
    if not able:
        return "They must close to 6″ as soon as they are able"
    who = "Both halves" if len(able) > 1 else f"Half {able[0].half}"
    return f"{who} must close to 6″ in their next movement phase, as far as they are able"
