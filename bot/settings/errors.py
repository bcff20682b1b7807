"""A fault in how the bot is set up."""

import click


class SetupError(click.ClickException):
    """A fault that only the host can mend, so starting again will not help. Its message holds no secret."""
