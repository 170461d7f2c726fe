"""The Play step: the referee beside the table."""
