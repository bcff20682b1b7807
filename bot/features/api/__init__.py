"""The API through which other bots read wallets and pay in chips."""
