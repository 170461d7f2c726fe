"""The two public functions that take plain words where the program uses its own types."""

from os import PathLike

from beachhead.army import Army
from beachhead.battle.values import Battle
from beachhead.files.formats import write_export
from beachhead.setup.values import Attacker, Defender, Measure, Options
from beachhead.sheets.options import Copy, PackOptions, Paper


def plan(
    attacker: Army,
    defender: Army,
    *,
    combat_squads: bool = False,
    waves: int = 1,
    infiltrate: bool = False,
    measure: str = "points",
    title: str = "",
) -> Battle:
    """A whole landing for two armies: craft loaded, defence deployed, shots aimed."""
    from beachhead.planning.plan import plan as plan_setup

    if waves not in (1, 2):
        raise ValueError("waves must be 1 or 2")
    options = Options(defence_measure=Measure(measure))
    battle = Battle(title=title, options=options, attacker=Attacker(attacker), defender=Defender(defender))
    return plan_setup(battle, combat_squads=combat_squads, waves=waves, infiltrate=infiltrate)


def print_pack(
    battle: Battle,
    path: str | PathLike[str],
    *,
    copy: str = "both",
    paper: str = "a4",
    cut_outs: bool = False,
) -> tuple[str, ...]:
    """Write the battle's PDF, and give any warnings."""
    from beachhead.sheets.pack import render_pack

    pack = render_pack(battle, PackOptions(copy=Copy(copy), paper=Paper(paper), cut_outs=cut_outs))
    write_export(path, pack.pdf)
    return pack.warnings
