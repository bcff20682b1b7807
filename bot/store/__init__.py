"""The database: its engines and migrations, the one writer, and the SQL of wallets and tables."""
