"""House rules in the builder: the drawer's page, the context menus and the dialogs."""
