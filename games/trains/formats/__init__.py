"""Bytes to JSON values to domain objects, and back: the only code that knows the JSON shapes."""
