"""What admins see of the economy: where chips come from, who plays, and what deserves a look."""
