"""A battle on disk: its own file, one side of it to send, and recovery copies."""
