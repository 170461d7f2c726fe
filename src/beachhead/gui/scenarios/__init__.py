"""The page of a scenario that is open on its own."""
