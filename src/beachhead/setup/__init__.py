"""What is decided before turn 1: seats, places, combat squads and shares."""
