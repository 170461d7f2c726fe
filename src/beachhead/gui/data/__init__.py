"""The installed game data, as the window knows it."""
