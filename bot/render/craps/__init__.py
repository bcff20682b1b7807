"""Craps' pictures."""
