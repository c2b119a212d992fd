"""Every player plays the same deals, which measures their strategies."""
