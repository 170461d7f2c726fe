"""How much input we accept. All are far above real use; docs/limits.md states them."""

MEGABYTE = 1024 * 1024

MAX_DOCUMENT_BYTES = 32 * MEGABYTE
MAX_DATA_FILE_BYTES = 64 * MEGABYTE
MAX_NESTING = 100
MAX_MODELS = 5_000
MAX_POINTS = 1_000_000
MAX_INCHES = 10_000
MAX_RATING = 100
"""A craft's armour, or its speed."""
MAX_PARTS = 2_000_000
"""Tags and attributes in one XML file, or values in one JSON file. This bounds the memory used."""
MAX_ZIP_MEMBERS = 10_000
MAX_ZIP_NESTING = 3
MAX_NUMBER_LENGTH = 64
MAX_ROWS = 50_000
MAX_CELLS = 1_000_000
MAX_CELL_LENGTH = 2_000
MAX_TEXT_LINES = 20_000
MAX_TEXT_CHARACTERS = 1_000_000
"""In an army list that is written as text."""
MAX_LIST_LENGTH = 10_000
"""Items in any one list of a battle file: units, craft, shots."""
MAX_ROSTER_SELECTIONS = 30_000
MAX_RECORD_VALUES = 500_000
MAX_DOWNLOAD_BYTES = 256 * MEGABYTE
MAX_DATA_SET_BYTES = 1024 * MEGABYTE
"""All the files of one source of game data, unpacked."""
