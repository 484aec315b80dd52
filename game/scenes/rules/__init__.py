"""The rules card and the rule book."""
