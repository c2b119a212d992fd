class Refusal(ValueError):
    """Something that a player tried and may not do. Its message is written for that player."""
