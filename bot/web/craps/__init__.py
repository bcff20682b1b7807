"""Craps on the web felt."""
