"""Endings for two sides with every hand open, to be played for the best score against perfect defence."""
