"""The card table: `tabletop` shows a round, `picker` makes a move, and `scene` joins them to a match."""
