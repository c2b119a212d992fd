"""The exercise `bulls-and-cows`. Only `definition` and `trial` use Django."""
