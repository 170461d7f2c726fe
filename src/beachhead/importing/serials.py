"""Moved to army.serials."""

from beachhead.army.serials import with_ids as with_ids
