"""Reading balances from other bots' files and from spreadsheets."""
