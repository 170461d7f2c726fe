"""The planners. Their output goes through the same checks as a player's."""
