"""What admins do, and the log of it."""
