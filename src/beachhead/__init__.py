"""Beachhead: army lists and amphibious landings for Warhammer 40,000."""

__version__ = "0.1.0"
