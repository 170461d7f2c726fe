"""The window. Nothing outside this package imports Qt, and nothing inside it holds a rule."""
