"""An army as a file to send: text, a web page, a roster or a spreadsheet."""
