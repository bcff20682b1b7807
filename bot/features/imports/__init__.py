"""Importing balances from files, and exporting them."""
