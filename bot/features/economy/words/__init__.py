"""What is said about wallets and standings."""
