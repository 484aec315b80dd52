"""What a game is made of. A part is a frozen value that answers every question about itself."""
