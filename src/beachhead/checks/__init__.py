"""The set-up rules. Each is a function with a `@rule` record above it, and `checker.check` runs them all."""
