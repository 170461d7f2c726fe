"""The miniatures that the player owns, and what a list needs beyond them. It needs no Qt."""
