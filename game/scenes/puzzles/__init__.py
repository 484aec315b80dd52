"""The book of puzzles, and the table at which one is played."""
