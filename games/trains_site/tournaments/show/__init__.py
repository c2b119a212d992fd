"""The slides that both formats can show: a game on the map, an ejection, and the podium."""
