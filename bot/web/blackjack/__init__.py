"""Blackjack on the web felt."""
