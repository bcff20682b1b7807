"""A player's own chips, figures and data."""
