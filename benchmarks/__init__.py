"""Speed and memory against the project's targets. `make bench` runs them all."""
