"""The Print step: choices, a live preview, and the way to a file or a printer."""
