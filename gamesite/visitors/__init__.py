"""A visitor's own record: the history, continuing on another device, and being forgotten."""
