"""Three 2nd-edition armies as clicks: each unit, then the options to click in it."""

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
        "Veteran Sergeant > Weapons > Assault Weapons > Power Sword",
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
ORKS = (
    ("Warboss", "Assault Weapons > Power Axe", "Armour > Ork 'Eavy Armour"),
    ("Mekaniak",),
    ("Painboy",),
    ("Runtherd",),
    (
        "Goff Boyz Mob",
        ("Goff Boyz Mob", 10),
        "Nobz Champion",
        "Nobz Champion > Assault Weapons > Power Fist",
        "Heavy or Special Weapon > Heavy Weapons > Heavy Bolter",
    ),
    ("Evil Sunz Boyz Mob", "Mount on Warbikes"),
    ("Blood Axe Kommando Mob", "Heavy or Special Weapon > Heavy Weapons > Heavy Stubber"),
    ("Gretchin Mobs", ("Gretchin Mobs", 10)),
    ("Ork Dreadnought", ("Power Claw", 2), "Heavy Bolter", "Lascannon"),
    ("Ork War Buggy", "Weapon Options > Twin Heavy Bolters"),
    ("Smasha Cannon",),
)
_TEAM = "Squad Options > Heavy Weapons Team"
COMMAND_HQ = (
    "Captain > Weapons > Assault Weapons > Power Sword",
    "Heavy Weapons Team",
    "Heavy Weapons Team > Heavy Weapons > Lascannon",
    "Squad Options > Comm-link",
)
IMPERIAL_GUARD = (
    ("Command Squad",),
    ("Imperial Guard Squad", _TEAM, "Squad Options > Special Weapons > Flamer"),
    (
        "Imperial Guard Squad",
        _TEAM,
        _TEAM + " > Heavy Weapons > Autocannon",
        "Squad Options > Special Weapons > Grenade Launcher",
        "Squad Options > Imperial Chimera Dedicated Transport",
        "Veteran Abilities > Tank Hunters",
    ),
    (
        "Imperial Guard Heavy Weapons Squad",
        "Heavy Weapons Team 1 > Heavy Weapons > Lascannon",
        "Heavy Weapons Team 2 > Heavy Weapons > Mortar",
    ),
    ("Ratling Snipers",),
    ("Leman Russ Battle Tank",),
)
