"""Craps' words."""
