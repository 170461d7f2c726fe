"""How each style of the map looks, on white and on a dark desktop. Nothing is shown by colour alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from beachhead.table_map.shapes import Style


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
    ink: str = ""
    bold: bool = False


@cache
def looks(*, dark: bool = False) -> Mapping[Style, Look]:
    def pick(on_white: str, on_dark: str) -> str:
        return on_dark if dark else on_white

    paper, ink, muted = pick("#ffffff", "#16191d"), pick("#1c2126", "#eef1f4"), pick("#4d5761", "#b9c2ca")
    attacker, defender = pick("#17508f", "#8fc0fa"), pick("#8a3c12", "#f5ab7c")
    fire, smoke = pick("#b01e4b", "#ff8fb0"), pick("#56606b", "#d3d9df")
    whole, broken = pick("#1d7140", "#66cc8f"), pick("#c4160c", "#ff8f85")
    stone = pick("#5d5a55", "#b5b0a8")
    return {
        Style.WATER: Look(pick("#c9e3f2", "#1a3549"), pick("#6ba6c9", "#4a7ea1")),
        Style.BEACH: Look(pick("#f7ebc3", "#4d4430"), pick("#c2ad6b", "#857850"), 0.6),
        Style.LAND: Look(pick("#dfeacb", "#2b3a29")),
        Style.OBJECTIVE: Look(pick("#e9d9c8", "#43352f"), defender, 0.9, (5, 3)),
        Style.GRID: Look(line=pick("#c3ccc9", "#3f4a4d"), width=0.25),
        Style.GRID_MAJOR: Look(line=pick("#9aa6a6", "#647175"), width=0.5),
        Style.TABLE_EDGE: Look(line=ink, width=1.2),
        Style.FORCED_MARCH: Look(line=attacker, width=0.9, dashes=(7, 2, 1, 2)),
        Style.CORNER: Look(ink, paper),
        Style.BUILDING: Look(pick("#c4bfb8", "#66625d"), stone, 1.4),
        Style.RUIN: Look(pick("#d8d3cc", "#524f4b"), stone, 1.4, (4, 2)),
        Style.WOOD: Look(pick("#9cc48a", "#37603a"), pick("#47763b", "#7db573")),
        Style.HILL: Look(pick("#d4cd96", "#59562f"), pick("#8c8445", "#a9a363"), 0.8),
        Style.ROCKS: Look(pick("#aeb3b6", "#5b6267"), stone),
        Style.OBSTACLE: Look(line=stone, width=1.2),
        Style.FORTIFICATION: Look(paper, defender, 1.8),
        Style.FORTIFICATION_HELD: Look(defender, ink, 0.8),
        Style.SLIT_HELD: Look(line=paper, width=1.8),
        Style.DEFENDERS: Look(defender, paper),
        Style.FIRST_WAVE: Look(attacker, paper, 0.8),
        Style.SECOND_WAVE: Look(paper, attacker, 1.4),
        Style.RESERVE: Look(pick("#e6e9ec", "#33393f"), muted, 1, (2, 2)),
        Style.FIRST_RUN: Look(line=attacker, width=0.9),
        Style.SECOND_RUN: Look(line=attacker, width=0.9, dashes=(3, 3)),
        Style.COHERENT: Look(line=whole, width=2.4),
        Style.INCOHERENT: Look(line=broken, width=2.4, dashes=(3, 3)),
        Style.PAIRED: Look(line=whole, width=1.1),
        Style.PARTED: Look(line=broken, width=1.1, dashes=(3, 3)),
        Style.INFILTRATORS: Look(attacker, paper),
        Style.AIM_HALO: Look(line=paper, width=2.8),
        Style.AIM: Look(line=ink, width=1.2),
        Style.BLAST: Look(fire, fire, 0.9, opacity=0.1),
        Style.SMOKE: Look(smoke, smoke, 1.1, (2, 2), opacity=0.14),
        Style.SCATTER: Look(line=muted, width=0.7, dashes=(1, 3)),
        Style.FALLEN_BLAST: Look(fire, fire, 2, opacity=0.45),
        Style.FALLEN_SMOKE: Look(smoke, smoke, 2, (3, 2), opacity=0.5),
        Style.SUNK: Look(line=broken, width=2.4),
        Style.LEADER: Look(line=muted, width=0.6),
        Style.BAND_NAME: Look(ink=muted, bold=True),
        Style.SCALE: Look(ink=muted),
        Style.NAME: Look(paper, opacity=0.75, ink=ink),
        Style.DEFENDER_NAME: Look(paper, opacity=0.85, ink=defender),
        Style.IN_THE_ZONE: Look(paper, defender, 0.7, opacity=0.85, ink=defender),
        Style.ATTACKER_NAME: Look(paper, opacity=0.85, ink=attacker),
        Style.SHOT_NAME: Look(paper, opacity=0.85, ink=fire, bold=True),
        Style.FAULT: Look(paper, broken, 0.8, ink=broken, bold=True),
        Style.ON_DARK: Look(ink=paper, bold=True),
        Style.ON_LIGHT: Look(ink=ink, bold=True),
        Style.TURN: Look(paper, attacker, 0.6, ink=attacker),
        Style.LANDING_TURN: Look(attacker, paper, 0.6, ink=paper, bold=True),
    }


KEY: Mapping[Style, str] = {
    Style.FIRST_WAVE: "First wave",
    Style.SECOND_WAVE: "Second wave",
    Style.RESERVE: "Reserve (comes on at +0)",
    Style.TURN: "At the end of that turn",
    Style.LANDING_TURN: "Lands on that turn",
    Style.COHERENT: "One squad, in coherency",
    Style.INCOHERENT: "Out of coherency",
    Style.PAIRED: "Combat squads",
    Style.PARTED: "Combat squads, to close to 6″",
    Style.FORCED_MARCH: "Limit of Forced March",
    Style.INFILTRATORS: "Infiltrators",
    Style.FORTIFICATION_HELD: "Fortification, held",
    Style.FORTIFICATION: "Fortification",
    Style.DEFENDERS: "Defenders",
    Style.IN_THE_ZONE: "Anywhere in that zone",
    Style.BLAST: "Shot, radius 1 to 3″",
    Style.SMOKE: "Smoke, radius 1 to 3″",
    Style.SCATTER: "Farthest scatter",
}
"""The styles that need explaining, in the order of a map's key."""
