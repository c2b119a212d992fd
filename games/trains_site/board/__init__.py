"""What Trains pages share: the board, a player's panel and the replay."""
