"""What is said at any game that has no table."""
