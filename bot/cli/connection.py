"""What to tell a host whom Discord turns away."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import click
import discord

from bot.settings import Settings, SetupError
from bot.settings.loading import ENV_FILE

_WHERE_TOKENS_ARE = "the Bot page of your application at https://discord.com/developers/applications"
_REJECTED = f"Discord rejected DISCORD_TOKEN: copy a new one from {_WHERE_TOKENS_ARE}"
_INTENTS_NOT_ALLOWED = 4014
_FINAL_CODES = {
    4004: f"It no longer accepts DISCORD_TOKEN: copy a new one from {_WHERE_TOKENS_ARE}",
    4010: "It refused the shards. Check --shards and --shard-count.",
    4011: "The bot needs more shards. Run it with --shard-count, or with a higher one.",
    4012: "It no longer serves this version of its API. Upgrade Croupier.",
    4013: "It does not know an intent that the bot asked for. Upgrade Croupier.",
    _INTENTS_NOT_ALLOWED: f"It does not allow an intent. Upgrade Croupier, or check {_WHERE_TOKENS_ARE}",
}
"""The gateway's close codes after which Discord forbids another try."""


class TurnedAway(SetupError):
    """Discord has refused the bot, and may ban a host who keeps trying."""

    # This is EX_CONFIG. deploy/croupier@.service names it.
    exit_code = 78


def token_of(settings: Settings) -> str:
    """Return the bot's token. Raises SetupError if it is missing or could not be sent."""
    if settings.token is None:
        raise SetupError(
            f"DISCORD_TOKEN is not set: copy it into {ENV_FILE.absolute()} from {_WHERE_TOKENS_ARE}"
        )
    token = settings.token.get_secret_value()
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise SetupError(
            "DISCORD_TOKEN has a character that no token has, such as a space, a bracket or a lone quote. "
            f"Leave only the token, as it is on {_WHERE_TOKENS_ARE}"
        )
    return token


@contextmanager
def discord_explained() -> Iterator[None]:
    """Turn a failure to connect into one sentence, which is TurnedAway if it must not be tried again."""
    try:
        yield
    except discord.LoginFailure:
        raise TurnedAway(_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise _closed(_INTENTS_NOT_ALLOWED) from None
    except discord.ConnectionClosed as error:
        raise _closed(error.code) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.RateLimited) as error:
        raise click.ClickException(f"Croupier cannot connect to Discord: {error}") from None


def _closed(code: int) -> click.ClickException:
    closed = f"Discord closed the connection, with code {code}."
    if code in _FINAL_CODES:
        return TurnedAway(f"{closed} {_FINAL_CODES[code]}")
    return click.ClickException(closed)
