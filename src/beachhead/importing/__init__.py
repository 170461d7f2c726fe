"""From a roster or a typed list to an Army."""
