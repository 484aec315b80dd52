"""Random input through every scene. See `python -m tests.soak --help`."""
