"""The editor, versions and goals of every exercise. It knows no game."""
