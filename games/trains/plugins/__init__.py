"""Strategies from a folder of the user's, each run in a process of its own. Not a sandbox."""
