"""What version 0.1.0 (commit ff2f001) promised: its stored files open, and its documented interface runs.

That version wrote everything in `samples`, and `samples/records` holds what it made of each file when it
read it back. Neither is ever made again or edited. A test that fails here shows a broken promise.
"""
