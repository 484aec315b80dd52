"""What the screens share: the running game, and the kinds of screen and dialogue."""
