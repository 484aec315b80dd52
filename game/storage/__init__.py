"""Atomic, versioned files in the user's data folder. Knows nothing of cards."""
