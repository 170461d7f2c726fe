"""Marking an army: casualties, wounds, destroyed units, and units that leave the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from beachhead.army import Kind, Model, Profile, Role, Unit
from beachhead.army.wording import listed, model_name, plural, words
from beachhead.play import scoring
from beachhead.play.craft_hits import passenger_name
from beachhead.play.game import Entry, Event
from beachhead.play.situation import ForbiddenError, Place, Situation, SquadKey
from beachhead.scenario.parts import Goal, Score, TableEdge
from beachhead.setup.naming import the_edge

_USUALLY_TOUGH = (Kind.CHARACTER, Kind.MONSTER)
_FEWEST_STATS = 4
_LONGEST_STAT = 4


@dataclass(frozen=True)
class Alike:
    """Models that a player need not tell apart. One that can take wounds stands alone."""

    name: str
    models: tuple[Model, ...]
    wounds: int | None
    """How many each can take, or None if the list does not say and it may be several."""


def mark_casualty(now: Situation, side: Role, model: Model, lost: bool) -> list[Entry]:
    event, text = (Event.LOST, "is a casualty") if lost else (Event.RESTORED, "is not a casualty after all")
    return [Entry(event, f"{passenger_name(now, model, side)} {text}.", model.id, side)]


def wound(now: Situation, side: Role, model: Model) -> list[Entry]:
    """Its last wound makes it a casualty."""
    most = wounds_of(now.setup.side(side).army.unit_of[model.id], model)
    taken = now.wounds[side, model.id] + 1
    if most and taken >= most:
        return mark_casualty(now, side, model, lost=True)
    state = f"{most - taken} left" if most else f"{taken} so far"
    return [
        Entry(Event.WOUNDED, f"{passenger_name(now, model, side)} loses a wound: {state}.", model.id, side)
    ]


def heal(now: Situation, side: Role, model: Model) -> list[Entry]:
    return [Entry(Event.HEALED, f"{passenger_name(now, model, side)} gets a wound back.", model.id, side)]


def mark_destroyed(now: Situation, squad: SquadKey, models: Sequence[Model]) -> list[Entry]:
    """An entry for each survivor, of which only the first has a text."""
    living = now.living(squad.side, models)
    is_all = len(living) == len(now.survivors(squad))
    name = now.name(squad) if is_all else f"{listed(map(model_name, living))} ({now.name(squad)})"
    return [
        Entry(Event.LOST, "" if index else f"{name} is destroyed.", model.id, squad.side)
        for index, model in enumerate(living)
    ]


def is_on_the_table(now: Situation, squad: SquadKey) -> bool:
    return bool(now.places(squad) - {Place.WAITING, Place.LEFT})


def edges_of(score: Score) -> list[TableEdge]:
    return [edge for edge in TableEdge if edge in score.where] or list(TableEdge)


def ways_out(now: Situation, squad: SquadKey) -> list[TableEdge]:
    """The edges by which the unit might score for leaving."""
    unit = now.setup.side(squad.side).army.unit_by_id[squad.unit]
    edges = (
        edge
        for score in now.setup.scenario.scores
        if score.goal is Goal.EXIT
        and scoring.may_score(now, score, squad.side)
        and unit in scoring.units_for(now, score, squad.side)
        for edge in edges_of(score)
    )
    return list(dict.fromkeys(edges))


def leave(now: Situation, squad: SquadKey, edge: TableEdge) -> list[Entry]:
    """Combat squads leave as one unit."""
    name = now.name(squad.whole)
    if not is_on_the_table(now, squad.whole):
        raise ForbiddenError(f"{name} is not on the table.", "scoring")
    return [squad.whole.entry(Event.LEFT, f"{name} leaves by {the_edge(now.setup, edge)}.", edge.value)]


def come_back(now: Situation, squad: SquadKey) -> list[Entry]:
    return [squad.whole.entry(Event.RETURNED, f"{now.name(squad.whole)} has not left after all.")]


def groups_of(now: Situation, squad: SquadKey, models: Sequence[Model]) -> list[Alike]:
    """Models in different craft are kept apart, since a sinking takes only those aboard."""
    unit = now.setup.side(squad.side).army.unit_by_id[squad.unit]
    alike: dict[tuple[str, str, str], list[Model]] = {}
    for model, name in zip(models, distinct_names(models), strict=True):
        craft = now.craft_of(squad.side, model.id)
        key = name, now.setup.craft_label[craft.id] if craft else "", model.id * (wounds_of(unit, model) != 1)
        alike.setdefault(key, []).append(model)
    craft_with = Counter(name for name, _ in {key[:2] for key in alike})
    return [
        Alike(
            f"{name}, {craft}" if craft and craft_with[name] > 1 else name,
            tuple(own),
            wounds_of(unit, own[0]),
        )
        for (name, craft, _), own in alike.items()
    ]


def distinct_names(models: Sequence[Model]) -> list[str]:
    """The models' names, with what tells apart those of one name: "Watchman (heavy)" or "Guard (Flamer)"."""
    names = []
    for model in models:
        namesakes = [other for other in models if model_name(other) == model_name(model)]
        traits = set(model.traits).difference(set.intersection(*(set(each.traits) for each in namesakes)))
        usual = Counter(frozenset(each.wargear) for each in namesakes).most_common(1)[0][0]
        own = sorted(set(model.wargear) - usual)[:1] or sorted(map(words, traits))
        names.append(model_name(model) + (f" ({', '.join(own)})" if own else ""))
    return names


def wounds_of(unit: Unit, model: Model) -> int | None:
    """From its own stat line, or from its unit's if those agree."""
    lines = [
        (profile.name.strip().casefold(), each.value.strip())
        for profile in unit.profiles
        for each in profile.characteristics
        if each.name.strip().casefold() in ("w", "wounds")
    ]
    name = model.name.strip().casefold()
    values = {value for own, value in lines if own == name} or {value for _, value in lines}
    if len(values) == 1 and (value := values.pop()).isascii() and value.isdecimal() and len(value) <= 3:
        return max(int(value), 1)
    return None if model.kind in _USUALLY_TOUGH or values else 1


def stat_line(unit: Unit, models: Sequence[Model]) -> str:
    """The figures of the commonest of these models, such as "M 4 · WS 3 · BS 3"."""

    def figures(profile: Profile) -> list[str]:
        stats = [(each.name.strip(), each.value.strip()) for each in profile.characteristics]
        if any("range" in name.casefold() for name, _ in stats):
            return []
        short = (stat for stat in stats if stat[1] and max(map(len, stat)) <= _LONGEST_STAT)
        return ["\N{NO-BREAK SPACE}".join(stat) for stat in short]

    bearers = Counter(model.name.strip() for model in models)
    profiles = [profile for profile in unit.profiles if len(figures(profile)) >= _FEWEST_STATS]
    best = max(profiles, key=lambda profile: bearers[profile.name.strip()], default=None)
    return " · ".join(figures(best)) if best else ""


def strength(now: Situation, side: Role, models: Sequence[Model]) -> str:
    left = len(now.living(side, models))
    return plural(left, "model") if left == len(models) else f"{left} of {len(models)} left"
