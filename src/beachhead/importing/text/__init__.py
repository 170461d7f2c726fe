"""Army lists that are written as text, by a program or by hand."""
