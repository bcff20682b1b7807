"""What the casino does unasked."""
