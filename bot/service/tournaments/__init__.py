"""Tournaments: signing up, starting, and paying the pot."""
