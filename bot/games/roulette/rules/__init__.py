"""The rules of roulette, which use no Discord, SQL, clock or source of chance."""
