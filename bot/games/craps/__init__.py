"""Craps: the dice, the round, the bets and the table."""
