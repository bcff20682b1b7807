"""Commands only: options in, one service call, a reply out."""
