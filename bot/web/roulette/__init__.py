"""Roulette on the web felt."""
