"""The rules of craps, which use no Discord, SQL, clock or source of chance."""
