"""What is said about tournaments."""
