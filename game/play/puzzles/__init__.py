"""Two-player endings with both hands open, to be played for the best score against perfect defence."""
