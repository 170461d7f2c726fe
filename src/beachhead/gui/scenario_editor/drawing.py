"""What the points that the author places with a tool add to the scenario."""

from collections.abc import Sequence

from beachhead.gui.scenario_editor.editing import Draws, Tool
from beachhead.scenario.editing import placing, shaping
from beachhead.scenario.editing.anchors import Snap
from beachhead.scenario.editing.paths import Path
from beachhead.scenario.lengths import Point
from beachhead.scenario.parts import TerrainType
from beachhead.scenario.values import Scenario

_HINTS: dict[str, str] = {
    Draws.RECTANGLE: "Drag from one corner to the opposite one.",
    Draws.CIRCLE: "Drag from the middle to the rim.",
    Draws.POLYGON: "Click each corner, and then the first one again.",
}


def hint_for(tool: Tool) -> str:
    how = _HINTS.get(tool.draws, f"Click where the {tool.draws} goes.")
    return f"{how} Or use the arrow keys and Space. Esc stops."


def group_of(tool: Tool) -> Path:
    if isinstance(tool.draws, TerrainType):
        return ("terrain",)
    return ("markers",) if tool.draws is Draws.MARKER else (*tool.cuts, "minus") if tool.cuts else ("zones",)


def drawn(snap: Snap, tool: Tool, points: Sequence[Point]) -> Scenario | None:
    """None while the points are not enough for a shape."""
    scenario, first, last = snap.scenario, points[0], points[-1]
    if isinstance(tool.draws, TerrainType):
        return placing.add_terrain(scenario, tool.draws, shaping.spot(snap, last))
    if tool.draws is Draws.MARKER:
        return placing.add_marker(scenario, shaping.spot(snap, last))
    if tool.draws is Draws.RECTANGLE and shaping.spans(points, both=True):
        shape = shaping.rectangle(snap, first, last)
    elif tool.draws is Draws.CIRCLE and shaping.spans(points, both=False):
        shape = shaping.circle(snap, first, last)
    elif tool.draws is Draws.POLYGON and len(corners := list(dict.fromkeys(points))) > 2:
        shape = shaping.polygon(snap, corners)
    else:
        return None
    return placing.add_cut_out(scenario, tool.cuts, shape) if tool.cuts else placing.add_zone(scenario, shape)
