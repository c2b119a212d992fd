"""Trains on the site: uploading a tournament, running it, and explaining its result."""
