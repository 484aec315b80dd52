"""A maker's portraits, figures and table art: finding the files, checking them, and turning them into pixels."""
