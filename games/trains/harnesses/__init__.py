"""The commands, one small module each. None of them imports Django."""
