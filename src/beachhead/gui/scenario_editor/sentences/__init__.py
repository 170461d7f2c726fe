"""Sentences with fields: how a panel describes them, and the widgets that show them."""
