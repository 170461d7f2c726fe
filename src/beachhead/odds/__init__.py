"""Exact odds of the landing."""
