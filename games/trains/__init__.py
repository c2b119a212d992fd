"""Trains: the rules, formats and commands, as a library with no Django in it."""
