"""Blackjack: several players against one dealer, from an endless shoe."""
