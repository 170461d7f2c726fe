"""The open army, scenario or battle: its value, its file, its undo stack and its autosave."""
