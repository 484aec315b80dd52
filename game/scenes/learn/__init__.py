"""The lessons, and the page that leads to everything else there is to learn from."""
