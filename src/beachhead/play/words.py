"""What the referee calls the sides, the water and the land."""

from beachhead.army import Role
from beachhead.scenario.parts import Ground
from beachhead.scenario.sentences import capital, side_name
from beachhead.setup.naming import has_sea
from beachhead.setup.values import Setup


def side_title(setup: Setup, role: Role) -> str:
    """Such as "Attacker" or "The raiders"."""
    is_named = setup.scenario.side(role).name.strip()
    return capital(side_name(setup.scenario, role) if is_named else role.value)


def side_titles(setup: Setup) -> dict[Role, str]:
    """Two that differ, even if the scenario gives both sides one name."""
    titles = {role: side_title(setup, role) for role in Role}
    return titles if len(set(titles.values())) > 1 else {role: f"{titles[role]} ({role})" for role in Role}


def has_beach(setup: Setup) -> bool:
    return any(zone.ground is Ground.BEACH for zone in setup.scenario.zones)


def landfall(setup: Setup) -> str:
    """What craft make for."""
    return "the beach" if has_beach(setup) else "the shore" if has_sea(setup) else "the bank"


def afloat(setup: Setup) -> str:
    return "at sea" if has_sea(setup) else "on the water"
