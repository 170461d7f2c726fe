"""One search over the units, weapons, wargear and rules of a whole game. It needs no Qt."""
