"""The Options step."""
