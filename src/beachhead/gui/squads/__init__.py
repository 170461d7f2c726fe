"""The Combat squads step."""
