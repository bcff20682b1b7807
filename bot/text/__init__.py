"""Every sentence that a player reads, as plain values that any front end can show."""
