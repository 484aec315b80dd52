"""The tournament's screens: its setup, its board, its matches, the podium and the hall of winners."""
