"""The Landing step."""
