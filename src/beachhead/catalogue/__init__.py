"""Game data files, their links, and the installed library."""
