"""The HTTP API, through which other bots read wallets and pay into them."""
