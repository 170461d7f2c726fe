"""Errors and barred choices in players' words, with their fixes."""
