"""The step in which a side is given its places: zones, waves, craft and fortifications."""
