"""Puts grades into a teacher's own gradebook file, and changes nothing else in it."""
