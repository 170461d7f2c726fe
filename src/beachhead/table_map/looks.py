"""How each style of the map looks: on white, on a dark desktop and saving ink.

Nothing is shown by colour alone.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from beachhead.table_map.shapes import Style

Pick = Callable[[str, str], str]
"""Chooses between a colour for white and one for a dark desktop."""


@dataclass(frozen=True)
class Look:
    """Colours are "#rrggbb", or "" for none. A text is written in `ink`, on a plate if it has a `fill`."""

    fill: str = ""
    line: str = ""
    width: float = 1
    """The line's width in points or pixels, like `dashes`."""
    dashes: tuple[float, ...] = ()
    opacity: float = 1
    """The fill's opacity."""
    line_opacity: float = 1
    ink: str = ""
    bold: bool = False


_ONLY_ORNAMENT = (
    *(Style.MEADOW, Style.GRASS, Style.SHALLOWS, Style.SURF, Style.DUNE, Style.SHADOW, Style.LEAVES),
    *(Style.ROCK_FACE, Style.ATTACKER_TINT, Style.DEFENDER_TINT, Style.GRID),
)


@cache
def looks(*, dark: bool = False, ink_saving: bool = False) -> Mapping[Style, Look]:
    """To save ink, ground and terrain are outlines on white, and what only adorns them is left out."""

    def pick(on_white: str, on_dark: str) -> str:
        return on_dark if dark else on_white

    scenery, plan = _scenery(pick), _plan(pick)
    if not ink_saving:
        return scenery | plan
    outlines = {
        style: replace(look, fill=look.fill and "#ffffff", opacity=1) for style, look in scenery.items()
    }
    zones = {style: replace(plan[style], fill="") for style in (Style.ATTACKER_ZONE, Style.DEFENDER_ZONE)}
    return outlines | plan | zones | {Style.WALL: scenery[Style.WALL]} | dict.fromkeys(_ONLY_ORNAMENT, Look())


def _scenery(pick: Pick) -> dict[Style, Look]:
    water, deep = pick("#9cc9e0", "#173650"), pick("#4583a8", "#4f88ae")
    earth, stone = pick("#8f7d4e", "#8d8058"), pick("#55524d", "#1c1d1f")
    leaf, eaves = pick("#35592f", "#15251a"), pick("#54352b", "#1f1614")
    return {
        Style.LAND: Look(pick("#dde6bd", "#2c3a2a")),
        Style.MEADOW: Look(pick("#b9cf92", "#3b5035"), opacity=0.24),
        Style.GRASS: Look(line=pick("#a3b87c", "#4a6142"), width=0.7),
        Style.WATER: Look(water),
        Style.SHALLOWS: Look(pick("#e6f6f4", "#3f7f98"), opacity=0.27),
        Style.SURF: Look(
            line=pick("#ffffff", "#7fb0c8"), width=1.1, dashes=(34, 5, 12, 7), line_opacity=0.85
        ),
        Style.RIPPLES: Look(line=deep, width=0.7, line_opacity=0.65),
        Style.WATERLINE: Look(line=deep, width=1.3),
        Style.SAND: Look(pick("#f8edc8", "#574c34")),
        Style.DUNE: Look(pick("#d9bf80", "#7a6a45"), opacity=0.25),
        Style.GRAINS: Look(line=pick("#b59c5e", "#8f7f55"), width=0.9),
        Style.SAND_EDGE: Look(line=earth, width=0.7),
        Style.FOOTPRINT: Look(),
        Style.SHADOW: Look(pick("#27301c", "#000000"), opacity=0.24),
        Style.HILL: Look(pick("#cdc98f", "#4b4c2f"), earth, 0.8),
        Style.HILLTOP: Look(pick("#f5ecc0", "#7d7749"), earth, 0.6, opacity=0.42),
        Style.SLOPES: Look(line=earth, width=0.7),
        Style.RIVERBANK: Look(line=deep, width=2.4),
        Style.RIVER: Look(water),
        Style.VERGE: Look(line=earth, width=2),
        Style.ROAD: Look(pick("#f1e4c3", "#5b5240")),
        Style.RUTS: Look(line=earth, width=0.6, dashes=(9, 4, 3, 4), line_opacity=0.6),
        Style.FORD: Look(pick("#e9eed9", "#587078"), deep, 0.7, (2, 2), opacity=0.8),
        Style.BRIDGE: Look(pick("#d8bd8e", "#7d6745"), eaves, 0.6),
        Style.PLANKS: Look(line=eaves, width=0.5, line_opacity=0.35),
        Style.WOOD: Look(pick("#a6c184", "#27422b"), pick("#6f9159", "#4c7449"), 0.7),
        Style.TREE: Look(pick("#5f9150", "#38683e"), leaf, 0.7),
        Style.PALE_TREE: Look(pick("#83a957", "#517a40"), leaf, 0.7),
        Style.LEAVES: Look(pick("#dbeea4", "#9cc77f"), opacity=0.3),
        Style.ROCKS: Look(pick("#a5a49f", "#6b6e72"), stone, 0.7),
        Style.ROCK_FACE: Look(pick("#dedcd4", "#94979a")),
        Style.RUIN: Look(pick("#d9d3c5", "#4a4844"), pick("#9a9486", "#77736b"), 0.6),
        Style.WALL: Look(pick("#615a52", "#a9a399")),
        Style.ROOF: Look(pick("#dc9a76", "#a06850"), eaves, 0.8),
        Style.ROOF_SHADE: Look(pick("#b56c4f", "#744636"), eaves, 0.8),
        Style.SLATE: Look(pick("#b1b7bd", "#76808a"), stone, 0.8),
        Style.SLATE_SHADE: Look(pick("#838c96", "#515a64"), stone, 0.8),
        Style.OBSTACLE: Look(pick("#c6bca8", "#8a8272"), stone, 0.7),
    }


def _plan(pick: Pick) -> dict[Style, Look]:
    paper, ink, muted = pick("#ffffff", "#16191d"), pick("#1c2126", "#eef1f4"), pick("#434d56", "#c3cbd2")
    attacker, defender = pick("#17508f", "#8fc0fa"), pick("#8a3412", "#f5ab7c")
    blue, red = pick("#3b78d8", "#5b9cf5"), pick("#ee5a3c", "#f0804a")
    fire, smoke = pick("#b01e4b", "#ff8fb0"), pick("#56606b", "#d3d9df")
    whole, broken = pick("#1d7140", "#66cc8f"), pick("#c4160c", "#ff8f85")
    gold, plate = pick("#6e5200", "#f3cf5e"), pick("#fffdf5", "#16191d")
    return {
        Style.ATTACKER_ZONE: Look(blue, attacker, 1.2, (7, 3), opacity=0.1),
        Style.DEFENDER_ZONE: Look(red, defender, 1.2, (7, 2, 1.5, 2), opacity=0.07),
        Style.OTHER_ZONE: Look(line=muted, width=1.2, dashes=(1.5, 2.5)),
        Style.ATTACKER_TINT: Look(blue, opacity=0.085),
        Style.DEFENDER_TINT: Look(red, opacity=0.075),
        Style.ATTACKER_ENTRY: Look(attacker, paper, 0.7),
        Style.DEFENDER_ENTRY: Look(plate, defender, 1.4),
        Style.MARKER: Look("#f7c531", pick("#3d2e00", "#16191d"), 0.9),
        Style.MARKER_STAR: Look("#3d2e00"),
        Style.MARKER_REACH: Look("#ffd84d", gold, 1, (3, 2), opacity=0.2),
        Style.TAPE: Look(line=ink, width=0.9),
        Style.GRID: Look(line=ink, width=0.25, line_opacity=0.1),
        Style.GRID_MAJOR: Look(line=ink, width=0.5, line_opacity=0.2),
        Style.TABLE_EDGE: Look(line=muted, width=1),
        Style.SCALE_DARK: Look(muted, muted, 0.6),
        Style.SCALE_LIGHT: Look(paper, muted, 0.6),
        Style.CORNER: Look(ink, paper),
        Style.ATTACKERS: Look(attacker, paper),
        Style.DEFENDERS: Look(defender, paper),
        Style.SYMBOL: Look(line=paper, width=1.3),
        Style.SOLID_SYMBOL: Look(paper),
        Style.ATTACKER_FORT: Look(paper, attacker, 1.6),
        Style.DEFENDER_FORT: Look(paper, defender, 1.6),
        Style.ATTACKER_FORT_HELD: Look(attacker, ink, 0.8),
        Style.DEFENDER_FORT_HELD: Look(defender, ink, 0.8),
        Style.DARK_HULL: Look(attacker, paper, 0.8),
        Style.LIGHT_HULL: Look(paper, attacker, 1.4),
        Style.MID_HULL: Look(pick("#9dbbe0", "#3a5f8c"), attacker, 1),
        Style.WAITING_HULL: Look(pick("#e6e9ec", "#33393f"), muted, 1, (2, 2)),
        Style.DECK_ON_DARK: Look(line=paper, width=0.7, line_opacity=0.5),
        Style.DECK_ON_LIGHT: Look(line=attacker, width=0.7, line_opacity=0.45),
        Style.RUN: Look(line=attacker, width=0.9),
        Style.LATER_RUN: Look(line=attacker, width=0.9, dashes=(3, 3)),
        Style.HEAD_START: Look(line=attacker, width=0.9, dashes=(7, 2, 1, 2)),
        Style.COHERENT: Look(line=whole, width=2.4),
        Style.INCOHERENT: Look(line=broken, width=2.4, dashes=(3, 3)),
        Style.PAIRED: Look(line=whole, width=1.1),
        Style.PARTED: Look(line=broken, width=1.1, dashes=(3, 3)),
        Style.AIM_HALO: Look(line=paper, width=2.8),
        Style.AIM: Look(line=ink, width=1.2),
        Style.BLAST: Look(fire, fire, 0.9, opacity=0.1),
        Style.SMOKE: Look(smoke, smoke, 1.1, (2, 2), opacity=0.14),
        Style.SCATTER: Look(line=muted, width=0.7, dashes=(1, 3)),
        Style.FALLEN_BLAST: Look(fire, fire, 2, opacity=0.45),
        Style.FALLEN_SMOKE: Look(smoke, smoke, 2, (3, 2), opacity=0.5),
        Style.SUNK: Look(line=broken, width=2.4),
        Style.LEADER: Look(line=muted, width=0.6),
        Style.ZONE_NAME: Look(ink=muted, bold=True),
        Style.ATTACKER_ZONE_NAME: Look(ink=attacker, bold=True),
        Style.DEFENDER_ZONE_NAME: Look(ink=defender, bold=True),
        Style.SCALE: Look(ink=muted),
        Style.NAME: Look(plate, opacity=0.78, ink=ink),
        Style.MARKER_NAME: Look(plate, opacity=0.85, ink=gold, bold=True),
        Style.MEASUREMENT: Look(paper, ink, 0.5, ink=ink),
        Style.DEFENDER_NAME: Look(plate, opacity=0.85, ink=defender),
        Style.ATTACKER_NAME: Look(plate, opacity=0.85, ink=attacker),
        Style.IN_THE_ZONE: Look(paper, muted, 0.6, opacity=0.88, ink=ink),
        Style.SHOT_NAME: Look(plate, opacity=0.85, ink=fire, bold=True),
        Style.FAULT: Look(paper, broken, 0.8, ink=broken, bold=True),
        Style.ON_DARK: Look(ink=paper, bold=True),
        Style.ON_LIGHT: Look(ink=ink, bold=True),
        Style.TURN: Look(paper, attacker, 0.6, ink=attacker),
        Style.LANDING_TURN: Look(attacker, paper, 0.6, ink=paper, bold=True),
    }
