"""A table in a channel: its live message, results, slips and buttons."""
