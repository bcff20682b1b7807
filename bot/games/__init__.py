"""The games, each a pure function from a table and an action to a transition."""
