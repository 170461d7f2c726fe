"""What each tab of the editor shows, as cards of sentences."""
