"""A teacher's room: its pupils and its rounds. What they play is in `activities`."""
