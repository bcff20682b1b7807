"""Tables, wallets and timers: decide, commit, then tell. Knows nothing of Discord."""
