"""How each game's tables are shown."""
