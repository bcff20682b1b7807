"""Croupier: a play-chip casino for Discord."""
