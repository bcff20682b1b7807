"""Enough of Discord, on loopback, to run the unmodified `croupier run` under load and faults."""
