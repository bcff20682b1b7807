"""Reading and checking the values that admins type for settings."""
