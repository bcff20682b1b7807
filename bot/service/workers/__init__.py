"""Heavy work, kept from holding up the tables."""
