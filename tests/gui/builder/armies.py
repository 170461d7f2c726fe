"""A 2nd-edition army as clicks: each unit, then the options to click in it."""

_FIRST = "Deathwing Terminator 1 > "
DARK_ANGELS = (
    ("Dark Angels Master", "Army Commander", "Weapons > Assault Weapons > Power Sword"),
    ("Techmarine",),
    ("Tactical Squad", "Missile Launcher with Frag and Krak Missiles", "Special Weapons > Flamer"),
    (
        "Tactical Squad",
        "Heavy Weapons > Heavy Bolter",
        "Special Weapons > Plasma Gun",
        "Veteran Sergeant",
        "Options of Veteran Sergeant > Weapons > Assault Weapons > Power Sword",
    ),
    (
        "Deathwing Squad",
        _FIRST + "Power Fist",
        _FIRST + "Equip the others like this one",
        _FIRST + "Assault Cannon",
    ),
    (
        "Space Marine Dreadnought",
        "Dreadnought Weapons > Assault Cannon",
        "Dreadnought Weapons > Power Fist With Built-in Storm Bolter",
    ),
    ("Tarantula", "Tarantula Weapons > Twin Heavy Bolters"),
    ("Space Marine Rhino",),
)
