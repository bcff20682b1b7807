"""Exact odds and simulations, derived from the code that settles bets."""
