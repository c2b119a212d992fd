"""People playing Trains, with each other and with the house bots."""
