"""Messages, buttons and the one error handler: all that a player sees."""
