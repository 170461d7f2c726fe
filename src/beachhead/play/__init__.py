"""The referee: a game in progress, as pure functions over its log."""
