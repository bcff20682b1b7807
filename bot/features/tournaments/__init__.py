"""Tournaments: entries, equal stacks, standings and prizes."""
