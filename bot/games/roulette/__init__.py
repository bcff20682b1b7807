"""Roulette: its rules, words and pictures, and its web felt."""
