"""The rules of the landing, as pure functions: checks, planners, geometry, odds and the referee."""
