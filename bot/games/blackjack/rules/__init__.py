"""The rules of blackjack, which use no Discord, SQL, clock or source of chance."""
