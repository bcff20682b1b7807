"""Roulette: the wheel, the bets on the felt, and the table."""
