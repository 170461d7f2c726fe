"""The scenario editor: a map with handles, and the rules as sentences with fields."""
