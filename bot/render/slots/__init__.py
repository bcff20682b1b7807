"""The pictures of a slot machine."""
