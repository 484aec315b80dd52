"""Learning the game: the lessons, the rule book, and the page that leads to them.

Nothing is imported here: a table opens the rule book, and the lessons and the page lead to tables.
"""
