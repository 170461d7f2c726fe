"""House rules: a named layer over game data. A list holds them, so the values are in `army.house_rules`."""
