"""Roulette's words."""
