"""Roulette's pictures."""
