"""Looking up the names of a written list in game data."""
