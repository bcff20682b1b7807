"""Showing the games that have no table."""
