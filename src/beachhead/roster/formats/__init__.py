"""Rosters as files and as text: .ros, .rosz, JSON and Markdown."""
