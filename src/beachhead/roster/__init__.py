"""Rosters: selections, modifiers, limits, costs, explanations and .ros files."""
