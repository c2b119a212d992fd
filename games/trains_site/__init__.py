"""The pages of Trains. Its rules are in `games.trains`, which needs no Django."""
