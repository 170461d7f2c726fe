"""The gap between a pair of combat squads, and what follows from it."""

from beachhead.army import ModelTrait, Role
from beachhead.army.wording import listed, model_name
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Situation, SquadKey

GAPS = {Event.TOGETHER: "2″ or less", Event.APART: "Over 2″", Event.STRETCHED: "Over 6″"}


def pairs(now: Situation) -> list[SquadKey]:
    """Every unit that is split into combat squads."""
    units = (SquadKey(role, unit) for role in Role for unit in now.setup.side(role).split_of)
    return [unit for unit in units if now.is_split(unit)]


def gap_of(now: Situation, pair: SquadKey) -> Event:
    return now.gaps.get(pair.whole, Event.TOGETHER)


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


def _was_forced_apart(now: Situation, pair: SquadKey) -> bool:
    """Whether a half is broken, or the squad had losses in this player turn or the last."""
    last_loss_in = now.last_loss_in.get(pair)
    has_recent_loss = last_loss_in is not None and last_loss_in >= now.time - 1
    return has_recent_loss or any(half in now.broken for half in pair.halves)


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
