"""The players of one side. They are numbered from 0, the side's first player, and its allies follow.

`side.army` has the units of them all, so the rules treat a side as one force. `side.armies` has each
player's own list, and `with_own_army` puts a changed one back.
"""

from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from beachhead.army import Army, Model
from beachhead.army.editing import checked
from beachhead.army.serials import Serials, avoiding_ids
from beachhead.army.values import numbered
from beachhead.army.wording import one_line
from beachhead.setup.values import Ally, Attacker, Craft, Side


class Player(NamedTuple):
    number: int
    name: str
    label: str
    """The player's name, or else that of their list. No two of a side are the same."""
    army: Army
    points: Decimal
    """With the vehicle cards on their craft."""


def players_of(side: Side, first_name: str = "") -> list[Player]:
    names = [one_line(name) for name in (first_name, *(ally.name for ally in side.allies))]
    labels = numbered(
        name or one_line(army.name) or f"Player {number + 1}"
        for number, (name, army) in enumerate(zip(names, side.armies, strict=True))
    )
    players = []
    for number, (name, label, army) in enumerate(zip(names, labels, side.armies, strict=True)):
        cards = sum(card.points for craft in craft_of(side, number) for card in craft.cards)
        players.append(Player(number, name, label, army, army.points + cards))
    return players


def with_own_army(
    side: Side, player: int, army: Army, taken: Collection[str] = ()
) -> tuple[Army, tuple[Ally, ...]]:
    """The side's `army` and `allies` once this is the player's list. It gives up ids that are in use."""
    armies = list(side.armies)
    others = (each for number, each in enumerate(armies) if number != player)
    theirs = {its_id for each in others for its_id in (*each.unit_by_id, *each.model_by_id)}
    armies[player] = avoiding_ids(army, theirs.union(taken))
    return joined(armies, [ally.name for ally in side.allies])


def joined(armies: Sequence[Army], ally_names: Sequence[str]) -> tuple[Army, tuple[Ally, ...]]:
    """A side's `army` and `allies`, from its players' lists, which must share no id."""
    first, *others = armies
    if not others:
        return first, ()
    units = tuple(unit for army in armies for unit in army.units)
    whole = checked(first.changed(units=units, last_serial=max(Serials(army).last for army in armies)))
    return whole, tuple(
        Ally(name, army.changed(units=(), last_serial=0), tuple(army.unit_by_id))
        for name, army in zip(ally_names, others, strict=True)
    )


def owners_of(side: Side, model_ids: Iterable[str]) -> list[int]:
    """The player of each model."""
    return [side.player_of(side.army.unit_of[model_id].id) for model_id in model_ids]


def owner_of(side: Side, craft: Craft) -> int:
    """The player with the most models aboard. An empty craft is the first player's."""
    owners = owners_of(side, craft.models) if side.allies else []
    return max(owners, key=owners.count, default=0)


def craft_of(side: Side, player: int) -> list[Craft]:
    fleet = side.craft if isinstance(side, Attacker) else ()
    return [craft for craft in fleet if owner_of(side, craft) == player]


def keeps_craft_apart(side: Side) -> bool:
    return bool(side.allies) and isinstance(side, Attacker) and not side.share_craft


def may_board(side: Side, craft: Craft, models: Iterable[Model]) -> bool:
    """Whether the players allow these models to join those who are aboard."""
    if not keeps_craft_apart(side):
        return True
    return len(set(owners_of(side, (*craft.models, *(model.id for model in models))))) < 2


def points_limit(side: Side) -> Decimal | None:
    """The sum of the players' limits, if each has one."""
    limits = [army.points_limit for army in side.armies]
    return sum(filter(None, limits), Decimal(0)) if all(limits) else None


def as_one_list(side: Side) -> Army:
    """The whole side, to print as one list. It has nothing that is true of only one player's."""
    if not side.allies:
        return side.army
    return Army(
        side.lists_name,
        side.army.units,
        side.army.game_system,
        points_limit=points_limit(side),
        rules=tuple(dict.fromkeys(rule for army in side.armies for rule in army.rules)),
        list_findings=tuple(finding for army in side.armies for finding in army.list_findings),
    )
