"""The forecast for the landing."""
