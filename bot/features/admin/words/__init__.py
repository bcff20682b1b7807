"""What is said to admins."""
