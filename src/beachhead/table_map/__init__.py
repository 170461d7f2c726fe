"""The table as plain shapes, for the window and the printed pack alike."""
