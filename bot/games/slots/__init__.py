"""Slots: its rules, words and pictures."""
