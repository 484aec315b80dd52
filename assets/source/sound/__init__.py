"""The scripts that make every file in assets/sounds and assets/music."""
