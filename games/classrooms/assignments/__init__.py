"""Exercises that a room is set, and their grades. It knows no game."""
