"""The course's format: the winners of each table play on."""
