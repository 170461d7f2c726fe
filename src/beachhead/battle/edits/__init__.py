"""Every edit of a battle, as a pure function that returns a new one."""
