"""The main window: its menus, its start page, its files and the findings that are always in view."""
