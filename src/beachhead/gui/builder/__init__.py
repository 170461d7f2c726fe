"""The list builder, inside the Armies step."""
