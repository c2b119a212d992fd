"""The ways to start a map: from towns, from a file, from a copy, or from nothing."""
