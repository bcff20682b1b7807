"""Whether the bot could listen on a port, found out without disturbing a bot that does."""

import asyncio
import errno
from typing import NamedTuple

import aiohttp
from yarl import URL

from bot.settings import SetupError

_PATIENCE = aiohttp.ClientTimeout(total=5)
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # noqa: S104


class Service(NamedTuple):
    prefix: str
    """How the names of the port's settings begin."""
    path: str
    mark: bytes
    """Bytes by which Croupier's own answer at `path` is known."""


FELT = Service("CROUPIER_WEB", "/", b"<title>Croupier</title>")
HEALTH = Service("CROUPIER_HEALTH", "/healthz", b'"gateway":')


async def state_of(service: Service, host: str, port: int) -> str:
    """Say that the port is free, or that Croupier has it. Otherwise raises SetupError."""
    place = f"port {port} of {host}"
    try:
        # Bound and never listened on, so nobody can connect to it.
        bound = await asyncio.get_running_loop().create_server(
            asyncio.Protocol, host, port, start_serving=False
        )
    except PermissionError:
        advice = f"Set {service.prefix}_PORT to another, above 1023."
        raise SetupError(f"This user may not listen on {place}. {advice}") from None
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            advice = f"Set {service.prefix}_HOST to 127.0.0.1, or to 0.0.0.0 for all of its addresses."
            raise SetupError(f"{host} is not an address of this machine. {advice}") from None
        if await _is_croupier(service, host, port):
            return f"A running Croupier listens on {place}."
        raise SetupError(f"Another program has {place}. Stop it, or change {service.prefix}_PORT.") from None
    bound.close()
    return f"The bot can listen on {place}."


async def _is_croupier(service: Service, host: str, port: int) -> bool:
    url = URL.build(scheme="http", host=_LOOPBACK_OF.get(host, host), port=port, path=service.path)
    try:
        async with (
            aiohttp.ClientSession(timeout=_PATIENCE) as session,
            session.get(url, allow_redirects=False) as response,
        ):
            return service.mark in await response.content.read(4_096)
    except (aiohttp.ClientError, TimeoutError):
        return False
