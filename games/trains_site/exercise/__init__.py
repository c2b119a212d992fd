"""Trains as an exercise of the workshop: its goals, Try and Measure."""
