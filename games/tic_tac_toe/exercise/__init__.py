"""The exercise `tic-tac-toe`. Only `definition` and `trial` use Django."""
