"""Rush on the screen. Its rules and its clock are in `game.play.rush`."""
