"""A teacher's room: its students and its rounds. What they play is in `activities`."""
