"""The one dialog that prints, exports and copies a list."""
