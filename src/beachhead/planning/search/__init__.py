"""A quick search for small craft with one berth, beside craft with a deck. It needs no solver."""
