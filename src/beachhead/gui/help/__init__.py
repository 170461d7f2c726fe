"""The rules, offline, and About."""
