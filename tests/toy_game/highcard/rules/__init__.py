"""The rules of high card, which use no Discord, SQL, clock or source of chance."""
