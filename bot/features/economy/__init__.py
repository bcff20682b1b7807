"""The daily, gifts, standings, statistics and seasons."""
