"""What the builder shows of a roster."""
