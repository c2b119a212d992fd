"""Bot contests: leagues and knock-outs between the students' bots in a Trains assignment."""
