"""A whole game in one folder, to prove that the game contract is enough."""
