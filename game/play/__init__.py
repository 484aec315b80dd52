"""What is being played, without pixels."""
