"""A scenario: its values, its geometry and its file. It knows nothing of any one battle."""
