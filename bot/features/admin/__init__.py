"""What admins do to wallets, tables and settings, and the log of it."""
