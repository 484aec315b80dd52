"""Scramble: Rush for two to four at once, round one table. It has no display and reads no clock."""
