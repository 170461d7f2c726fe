"""The player's armies, scenarios and battles: a folder of ordinary files."""
