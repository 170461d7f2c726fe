"""The Armies step: importing and editing each side's list."""
