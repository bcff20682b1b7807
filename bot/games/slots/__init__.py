"""Slots: three reels, and one line that pays."""
