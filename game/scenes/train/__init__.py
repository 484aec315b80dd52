"""The Night Train on the screen. Its rules are in `game.play.train`."""
