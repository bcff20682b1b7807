"""The only code that knows what an older Croupier stored. Each numbered SQL file runs once, in order."""
