"""Recognising units and models in a newer version of their list."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Sequence
from itertools import product
from typing import TypeVar

from beachhead.army import Kind, Model, ModelTrait, Unit
from beachhead.importing.inference import names

_Thing = TypeVar("_Thing", Unit, Model)
_Key = TypeVar("_Key")
_LIKE_ENOUGH = 0.45
_MOST_COMPARISONS = 10_000


def pair_units(old: Sequence[Unit], new: Sequence[Unit]) -> dict[str, Unit]:
    """The old unit for each new unit's id, matched by origin, then by name, then by likeness."""
    pairs: dict[str, Unit] = {}
    by_origin = {unit.origin: unit for unit in reversed(old) if unit.origin}
    for unit in new:
        earlier = by_origin.pop(unit.origin, None)
        # Two unrelated rosters may both number their selections from one.
        if earlier and (earlier.name == unit.name or _is_related(earlier, unit)):
            pairs[unit.id] = earlier
    _pair_by(lambda unit: (names.key(unit.name), unit.points, *map(_likeness, unit.models)), old, new, pairs)
    left_old, left_new = _unpaired(old, new, pairs)
    if len(left_old) * len(left_new) <= _MOST_COMPARISONS:
        _pair_likeliest(left_old, left_new, pairs)
    _pair_by(lambda unit: names.key(unit.name), old, new, pairs)
    return pairs


def pair_models(old: Sequence[Model], new: Sequence[Model], keep: Container[str]) -> dict[str, Model]:
    """The old model for each new model's id. Where there are now fewer, those in `keep` are matched first."""
    pairs: dict[str, Model] = {}
    keys: tuple[Callable[[Model], Hashable], ...] = (
        lambda model: model.origin and (model.origin, _likeness(model)),
        lambda model: model.origin and (model.origin, model.traits),
        _likeness,
        lambda model: model.origin and (model.origin, _role(model)),
        lambda model: (names.key(model.name), model.traits),
        lambda model: model.traits and (model.kind, model.traits),
        lambda model: model.origin,
        lambda model: names.key(model.name),
        lambda model: (model.kind, ModelTrait.SERGEANT in model.traits),
        lambda model: model.kind is Kind.TROOPER,
    )
    for key in keys:
        _pair_by(key, old, new, pairs, keep)
    return pairs


def _pair_by(
    key: Callable[[_Thing], Hashable],
    old: Sequence[_Thing],
    new: Sequence[_Thing],
    pairs: dict[str, _Thing],
    keep: Container[str] = (),
) -> None:
    """Pair, in order, what is still unpaired and has the same key. An empty key pairs with nothing."""
    if len(pairs) == min(len(old), len(new)):
        return
    groups: dict[Hashable, tuple[list[_Thing], list[_Thing]]] = defaultdict(lambda: ([], []))
    for place, things in enumerate(_unpaired(old, new, pairs)):
        for thing in things:
            if its_key := key(thing):
                groups[its_key][place].append(thing)
    for earlier, later in groups.values():
        staying = {thing.id for thing in sorted(earlier, key=lambda t: t.id not in keep)[: len(later)]}
        kept = (thing for thing in earlier if thing.id in staying)
        pairs.update(zip((thing.id for thing in later), kept, strict=False))


def _unpaired(
    old: Sequence[_Thing], new: Sequence[_Thing], pairs: dict[str, _Thing]
) -> tuple[list[_Thing], list[_Thing]]:
    taken = {thing.id for thing in pairs.values()}
    left_old = [thing for thing in old if thing.id not in taken]
    return left_old, [thing for thing in new if thing.id not in pairs]


def _pair_likeliest(old: list[Unit], new: list[Unit], pairs: dict[str, Unit]) -> None:
    scored = []
    described = [
        [(unit, Counter(names.stems(unit.name)), _features(unit)) for unit in side] for side in (old, new)
    ]
    for (earlier, old_words, old_features), (later, words, features) in product(*described):
        same_name, same_models = _overlap(old_words, words), _overlap(old_features, features)
        score = (same_name + same_models) / 2
        if same_name == 1 or (score >= _LIKE_ENOUGH and same_models > 0):
            scored.append((score + 0.01 * (earlier.points == later.points), earlier, later))
    taken = set()
    for _, earlier, later in sorted(scored, key=lambda each: -each[0]):
        if earlier.id not in taken and later.id not in pairs:
            taken.add(earlier.id)
            pairs[later.id] = earlier


def _is_related(earlier: Unit, later: Unit) -> bool:
    origins = {model.origin for model in earlier.models} & {model.origin for model in later.models}
    is_renamed = "name" in earlier.corrected or len(later.models) <= 1
    if origins and is_renamed and earlier.category == later.category and earlier.profiles == later.profiles:
        return True
    return _overlap(_features(earlier), _features(later)) > 0 or not (earlier.models or later.models)


def _features(unit: Unit) -> Counter[Hashable]:
    """What units are compared by: each model's name, and each kind of wargear once."""
    gear = {("gear", item.casefold()) for model in unit.models for item in model.wargear}
    return Counter([*(names.key(model.name) for model in unit.models), *gear])


def _overlap(one: Counter[_Key], other: Counter[_Key]) -> float:
    return (one & other).total() / max(1, (one | other).total())


def _likeness(model: Model) -> Hashable:
    return model.name.casefold(), model.kind, frozenset(model.traits), model.wargear


def _role(model: Model) -> Hashable:
    return ModelTrait.HEAVY in model.traits, ModelTrait.SPECIAL in model.traits
