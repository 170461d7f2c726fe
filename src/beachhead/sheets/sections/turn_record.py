"""A grid for notes on each turn, printed with the waves and craft that are due."""

from itertools import accumulate
from operator import sub

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.setup.landing_only import FIRST_TURN, WAVE_TITLES, craft_counts, landing_turn
from beachhead.setup.values import Setup
from beachhead.sheets.layout.blocks import height_of
from beachhead.sheets.layout.fonts import Face
from beachhead.sheets.layout.kit import SMALL, Ink, Kit
from beachhead.sheets.layout.pages import Filler

_HEAD = 34.0
_LEAST_ROW = 13.0
_TURNS = 8
_NUMBERS_WIDTH = 32.0


class TurnRecord(Filler):
    """Fills whatever is left of the page, if every turn has room there."""

    def __init__(self, kit: Kit, setup: Setup) -> None:
        super().__init__()
        self._kit = kit
        room = (kit.width - _NUMBERS_WIDTH) / 2 - 8
        self._due = [
            kit.text(_due(kit, setup, turn, room), SMALL, ink=Ink.MUTED) for turn in range(1, _TURNS + 1)
        ]
        self._depths = [height_of(due, room) for due in self._due]
        self._least_rows = [max(_LEAST_ROW, depth + 4) for depth in self._depths]
        self.least = _HEAD + sum(self._least_rows)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH
        return self.width, self.height

    def draw(self) -> None:
        kit, canvas, top = self._kit, self.canv, self.height - _HEAD
        rows = [top / _TURNS] * _TURNS
        if rows[0] < max(self._least_rows):
            rows = [least + (self.height - self.least) / _TURNS for least in self._least_rows]
        lines = list(accumulate(rows, sub, initial=top))
        kit.write(canvas, 0, top + 18, "Turn record", 13, face=Face.BOLD, ink=Ink.NEUTRAL)
        edges = (0, _NUMBERS_WIDTH, (self.width + _NUMBERS_WIDTH) / 2)
        for left, name, ink in zip(
            edges, ("Turn", "Attacker", "Defender"), map(Ink.of, (None, *Role)), strict=True
        ):
            kit.write(canvas, left + 4, top + 4, name, SMALL, face=Face.STRONG, ink=ink)
        canvas.setStrokeColor(kit.colour(Ink.HAIRLINE))
        canvas.setLineWidth(0.5)
        canvas.grid([*edges, self.width], lines)
        for turn, (due, depth) in enumerate(zip(self._due, self._depths, strict=True), 1):
            ceiling, middle = lines[turn - 1], (lines[turn - 1] + lines[turn]) / 2
            kit.write(canvas, 16, middle - 4, str(turn), 12, face=Face.BOLD, ink=Ink.NEUTRAL, align="centre")
            due.drawOn(canvas, edges[1] + 4, ceiling - 2 - depth)


def _due(kit: Kit, setup: Setup, turn: int, room: float) -> str:
    """What arrives in this turn. Craft are counted if their names do not fit on a line."""
    attacker = setup.attacker
    lines = [f"{WAVE_TITLES[wave]} comes on." for wave in attacker.waves if FIRST_TURN.get(wave) == turn]
    if landing := [craft for craft in attacker.craft if landing_turn(setup.table, craft) == turn]:
        names = " ".join(listed(setup.craft_label[craft.id] for craft in landing).split())
        if kit.text_width(f"Due to land: {names}.", SMALL) > room:
            names = listed(craft_counts(landing))
        lines.append(f"Due to land: {names}.")
    return "\n".join(lines)
