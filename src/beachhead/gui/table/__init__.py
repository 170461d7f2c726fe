"""The Table step, and the map that other steps reuse."""
