"""The library in the window: its rows and maps, and the dialogs that choose from it."""
