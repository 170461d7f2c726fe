"""Small widgets that more than one step uses."""
