"""A fault in how the bot is set up."""

import click


class SetupError(click.ClickException):
    """Only the host can mend this, so starting again will not help. The message holds no secret."""
