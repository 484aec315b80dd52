"""Scramble: joining, the bouts and their results."""
