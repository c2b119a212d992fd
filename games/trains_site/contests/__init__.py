"""Bot contests: a class writes Trains bots in the browser, and the sandbox runs them."""
