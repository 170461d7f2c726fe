"""How much input we accept. All are far above real use; docs/limits.md states them."""

MEGABYTE = 1024 * 1024

MAX_DOCUMENT_BYTES = 32 * MEGABYTE
MAX_DATA_FILE_BYTES = 64 * MEGABYTE
MAX_NESTING = 100
MAX_MODELS = 5_000
MAX_POINTS = 1_000_000
MAX_INCHES = 10_000
