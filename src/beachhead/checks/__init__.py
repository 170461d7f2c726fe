"""The set-up rules. Each is a small function that yields findings; `scenario.check` runs them all."""
