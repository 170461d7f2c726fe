"""Edits as functions from a scenario to a scenario, and the problems found while one is written."""
