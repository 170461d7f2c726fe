"""Lists typed in a spreadsheet: cells, then which column is which, then the army."""
