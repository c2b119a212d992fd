"""What follows a game: par, the review, and playing its deal again."""
