"""What follows a game: par, the review, and the page that shows them."""
