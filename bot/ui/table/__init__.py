"""A table on Discord: its live message, its results and the slips of its players."""
