"""Evaluating a roster: scopes, modifiers, costs and limits, and filling in minimums."""
