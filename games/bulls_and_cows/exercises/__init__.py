"""What can be programmed: the kata, and a bot that guesses."""
