"""A player's say over their data: seeing it, erasing it, and shutting themselves out."""
