"""Which units a `who` admits, and how to say so."""

from collections.abc import Collection, Sequence

from beachhead.army import Kind, ModelTrait, Unit, UnitTrait
from beachhead.army.wording import listed, words
from beachhead.scenario.parts import Who, words_of

TRAITS = tuple(str(trait) for trait in (*UnitTrait, *ModelTrait))
"""A unit has a model's trait when any of its models has."""


def admits(who: Sequence[Who], unit: Unit, cards: Collection[str] = ()) -> bool:
    """`cards` are those that the unit's side holds. An empty `who` admits everyone."""
    return not who or any(_fits(each, unit, cards) for each in who)


def _fits(who: Who, unit: Unit, cards: Collection[str]) -> bool:
    return (
        (not who.only or unit.is_made_of(*who.only))
        and (not who.has or bool(unit.of_kind(*who.has)))
        and (not who.traits or not _traits_of(unit).isdisjoint(who.traits))
        and (not who.categories or not _categories_of(unit).isdisjoint(map(_folded, who.categories)))
        and (not who.cards or any(card in cards for card in who.cards))
    )


def _traits_of(unit: Unit) -> set[str]:
    return {*unit.traits, *(trait for model in unit.models for trait in model.traits)}


def _categories_of(unit: Unit) -> set[str]:
    return set(map(_folded, (unit.category, *unit.other_categories, *unit.keywords)))


def _folded(category: str) -> str:
    return " ".join(category.split()).casefold()


def described(who: Sequence[Who]) -> str:
    """Such as "units with a tank or a dreadnought", or "units" if it admits everyone."""
    return ", or ".join(map(_described, who)) or "units"


def _described(who: Who) -> str:
    text = f"{listed(who.categories, 'or')} units" if who.categories else "units"
    if who.traits:
        text = f"{listed(map(words, who.traits), 'or')} {text}"
    if who.only:
        text += f" made only of {listed(map(_several, who.only))}"
    if who.has:
        text += f"{' and' if who.only else ''} with {listed((f'a {words(k)}' for k in who.has), 'or')}"
    if who.cards:
        text += f" of a side that holds {listed((words_of(card).title() for card in who.cards), 'or')}"
    return text


def _several(kind: Kind) -> str:
    return f"{words(kind)}s"
