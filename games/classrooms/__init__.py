"""A teacher's room, in which a class plays Bulls and Cows or Tic-Tac-Toe."""
