"""Playing against a bot from the workshop: its copy, its replies, and the link for a friend."""
