"""Slots in words."""
