"""Cassino: The Grand Tour."""

__version__ = "1.0.0"
