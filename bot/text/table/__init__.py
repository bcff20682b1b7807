"""What is said at any game's table."""
