"""The codex, in the drawer of a list or in a window of its own."""
