"""The rules of slots, which use no Discord, SQL, clock or source of chance."""
