"""The practice room: the real bot on a simulated server. It holds no game logic."""
