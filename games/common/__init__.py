"""What at least two of the Django apps share."""
