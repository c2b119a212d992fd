"""The desk, where an admin uploads, edits and runs the files of a tournament."""
