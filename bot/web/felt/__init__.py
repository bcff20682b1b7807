"""The web felt: what its page is sent, and what it may ask."""
