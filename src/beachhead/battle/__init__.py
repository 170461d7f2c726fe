"""The battle document, its file, and every edit as a function from Battle to Battle."""
