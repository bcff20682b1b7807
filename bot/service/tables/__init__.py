"""Playing at tables: commands, timers and fair results."""
