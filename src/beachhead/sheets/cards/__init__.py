"""An army as cards to cut out."""
