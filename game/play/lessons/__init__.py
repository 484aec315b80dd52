"""Learning the game: the lessons, and the rule book's chapters."""
