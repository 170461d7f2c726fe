"""Compiled from the Designer forms in ui/ by `make forms`. Edit those, never these."""
