"""Small battles for the window's tests."""

from beachhead.army import Role
from beachhead.battle.edits.options import plan_everything
from beachhead.battle.values import Battle, with_side
from tests.support import army, tactical, unit


def unplanned(title="Gull Point"):
    marines = army(tactical("tacticals"), unit("captain", "character", points=100), name="Marines")
    guard = army(*(unit(f"squad{n}", "5 trooper", points=50) for n in range(8)), name="Guard")
    return with_side(with_side(Battle(title=title), Role.ATTACKER, army=marines), Role.DEFENDER, army=guard)


def planned(title="Gull Point"):
    return plan_everything(unplanned(title), None, combat_squads=False, waves=1, infiltrate=False)
