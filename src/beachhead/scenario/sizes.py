"""How large a scenario may be. All are far above real use; docs/limits.md states them."""

MAX_FILE_BYTES = 512 * 1024
MAX_ITEMS = 100
"""Zones, markers, limits, scores, rules or steps, and the items of any list inside one."""
MAX_WAVES = 20
MAX_CRAFT_TYPES = 12
MAX_HOLDS = 6
MAX_PLACES = 100
MAX_CORNERS = 100
MAX_CUT_OUTS = 20
MAX_ALL_CORNERS = 1_000
"""Of all the polygons together. Laying shapes over each other costs the product of their corners."""
MAX_ALL_CUT_OUTS = 50
MAX_CUT_OUT_CORNERS = 100
"""Of all the cut-outs together."""
MAX_TERRAIN = 300
MAX_TURNS = 100
MAX_SHOTS = 50
MAX_NAME = 200
MAX_TEXT = 20_000
