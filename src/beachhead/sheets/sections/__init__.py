"""The sections of the pack, each a function that returns flowables, and the wording that they share."""
