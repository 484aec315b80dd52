"""A tournament among friends and computers: its plan, draw, results, awards and saves."""
