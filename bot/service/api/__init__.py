"""What other bots may do through the HTTP API, and the keys that let them."""
