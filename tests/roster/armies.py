"""Three armies built through the engine on the community's 2nd edition, and a short way to build more."""

from functools import cache

from beachhead.catalogue.game import open_game
from beachhead.roster import edits
from beachhead.roster.choosing import choose
from beachhead.roster.engine.evaluation import evaluate
from beachhead.roster.explaining.problems import errors_of
from tests.support import SHARED

SECOND_EDITION = SHARED / "data" / "wh40k-2nd-edition"


@cache
def game(folder=SECOND_EDITION):
    return open_game(folder)


def option_named(parent, path):
    """ "Weapons > Power Sword": an entry's name, after enough of its groups' names to tell it from others."""
    *groups, name = (part.strip() for part in path.split(">"))
    found = [
        option
        for option in parent.menu.entries
        if option.name.strip() == name and set(groups) <= {group.name.strip() for group in option.groups}
    ]
    assert found, f"{parent.option.name} offers no {path}"
    return min(found, key=lambda option: len(option.groups))


class Builder:
    """Clicks its way through a roster by names."""

    def __init__(self, catalogue, points=None, data=None):
        data = data or game()
        self.roster = edits.start_roster(data, data.find(catalogue).id, points)
        self.force = self.roster.forces[0].id

    def option(self, parent_id, path):
        return option_named(edits.node_of(self.roster, parent_id), path)

    def held(self, parent_id, path):
        """The ids of the selections of an entry."""
        option = self.option(parent_id, path)
        children = evaluate(self.roster).children(edits.node_of(self.roster, parent_id))
        return [child.id for child in children if child.option is option]

    def add(self, name, *choices):
        self.roster, unit = edits.select(self.roster, self.force, self.option(self.force, name).key)
        return self.pick(unit, *choices)

    def pick(self, parent_id, *choices):
        """A choice is a path, or an amount and a path. " / " goes into the selection just made."""
        for choice in choices:
            amount, path = choice if isinstance(choice, tuple) else (1, choice)
            first, _, rest = path.partition(" / ")
            if not rest or not self.held(parent_id, first):
                self.roster = choose(
                    self.roster, parent_id, self.option(parent_id, first).key, 1 if rest else amount
                )
            if rest:
                self.pick(self.held(parent_id, first)[-1], (amount, rest))
        return parent_id

    @property
    def points(self):
        return evaluate(self.roster).points

    @property
    def errors(self):
        return [error.message for error in errors_of(self.roster)]


def dark_angels():
    army = Builder("Dark Angels", 1500)
    army.add("Dark Angels Master", "Army Commander", "Assault Weapons > Power Sword")
    army.add("Techmarine")
    army.add(
        "Tactical Squad",
        "Heavy Weapons > Missile Launcher with Frag and Krak Missiles",
        "Special Weapons > Flamer",
    )
    army.add(
        "Tactical Squad",
        "Heavy Weapons > Heavy Bolter",
        "Special Weapons > Plasma Gun",
        "Veteran Sergeant / Assault Weapons > Power Sword",
    )
    deathwing = army.add("Deathwing Squad", "Terminator Sergeant / Power Sword")
    for terminator in army.held(deathwing, "Deathwing Terminator"):
        army.pick(terminator, "Power Fist")
    army.pick(deathwing, "Deathwing Terminator / Assault Cannon")
    army.add("Space Marine Dreadnought", "Assault Cannon", "Power Fist With Built-in Storm Bolter")
    army.add("Tarantula", "Twin Heavy Bolters")
    army.add("Space Marine Rhino")
    return army.roster


def orks():
    army = Builder("Orks", 1000)
    army.add("Warboss", "Assault Weapons > Power Axe", "Ork 'Eavy Armour")
    army.add("Mekaniak")
    army.add("Painboy")
    army.add("Runtherd")
    army.add(
        "Goff Boyz Mob", (15, "Goff Boyz Mob"), "Nobz Champion / Power Fist", "Heavy Weapons > Heavy Bolter"
    )
    army.add("Evil Sunz Boyz Mob", "Mount on Warbikes")
    army.add("Blood Axe Kommando Mob", "Heavy Weapons > Heavy Stubber")
    army.add("Gretchin Mobs", (20, "Gretchin Mobs"))
    army.add("Ork Dreadnought", (2, "Power Claw"), "Heavy Bolter", "Lascannon")
    army.add("Ork War Buggy", "Twin Heavy Bolters")
    army.add("Smasha Cannon")
    return army.roster


def imperial_guard():
    army = Builder("Imperial Guard", 1000)
    [headquarters] = army.held(army.force, "Command HQ")
    army.pick(
        headquarters, "Captain / Assault Weapons > Power Sword", "Heavy Weapons Team / Lascannon", "Comm-link"
    )
    army.add("Command Squad")
    army.add("Imperial Guard Squad", "Heavy Weapons Team / Heavy Bolter", "Special Weapons > Flamer")
    army.add(
        "Imperial Guard Squad",
        "Heavy Weapons Team / Autocannon",
        "Special Weapons > Grenade Launcher",
        "Imperial Chimera Dedicated Transport",
        "Tank Hunters",
    )
    teams = army.held(army.add("Imperial Guard Heavy Weapons Squad"), "Heavy Weapons Team")
    for team, weapon in zip(teams, ("Lascannon", "Mortar", "Heavy Bolter"), strict=True):
        army.pick(team, weapon)
    army.add("Ratling Snipers")
    army.add("Leman Russ Battle Tank")
    return army.roster
