"""A URL's parameters, as asyncpg must be given them.

asyncpg sends any that it does not know to the server as a setting, and the server objects only after the
password has been sent. So one that asks for security is met or refused here, before connecting.
"""

import os
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

from bot.store.engines.driver import StoreError

_IGNORED = {
    # Croupier has its own limits, pool and name, and finds out for itself about a pooler.
    *("connect_timeout", "pool_timeout", "socket_timeout", "tcp_user_timeout", "connection_limit"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni"),
    *("pgbouncer", "pool_mode", "statement_cache_size", "supa", "uselibpqcompat"),
}
_VERIFYING = ("verify-ca", "verify-full")
_USUAL_ROOT = "~/.postgresql/root.crt"
_VERIFY = "Take it out, and set sslmode=verify-full, which checks the server by its certificate"
_UNSUPPORTED = {
    "channel_binding": (("disable", "prefer"), _VERIFY),
    "gssencmode": (("disable", "prefer"), _VERIFY),
    "require_auth": ((), _VERIFY),
    "sslaccept": (("accept_invalid_certs",), _VERIFY),
    "sslcertmode": (("allow",), "Take it out, and name any client certificate with sslcert"),
    "sslcrldir": ((), "Put the lists in one file, and name it with sslcrl"),
    "requirepeer": ((), "Take it out, and keep the socket in a folder that only the server can write"),
    "hostaddr": ((), "Take it out, and give the address as the URL's host"),
    "schema": (("public",), "Write search_path in its place"),
}
"""The parameters that asyncpg cannot enforce: each one's harmless values, and what to write instead."""
_VARIABLES = {
    name: "PG" + name.replace("_", "").upper()
    for name in (
        *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslcrl"),
        *("ssl_min_protocol_version", "ssl_max_protocol_version"),
        *("channel_binding", "gssencmode", "require_auth"),
    )
}
"""libpq's environment variables, which stand in for what the URL leaves out."""


def arguments(url: str) -> dict[str, Any]:
    """Turn a URL into arguments for `asyncpg.connect`. A StoreError names a parameter, never its value."""
    address, _, query = url.partition("?")
    given = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
    for name, on, off in (("ssl", "true", "false"), ("requiressl", "1", "0")):
        if (value := given.pop(name, off)) not in (on, off):
            raise StoreError(f"The database's {name} cannot be read. Write sslmode in its place.")
        if value == on and given.get("sslmode", os.environ.get("PGSSLMODE")) not in _VERIFYING:
            given["sslmode"] = "require"
    asked = {name: os.environ[key] for name, key in _VARIABLES.items() if os.environ.get(key)} | given
    for name, (harmless, way_out) in _UNSUPPORTED.items():
        if name in asked and asked[name] not in harmless:
            where = f"{name} in the database's URL" if name in given else _VARIABLES[name]
            raise StoreError(f"Croupier's PostgreSQL driver cannot do what {where} asks. {way_out}.")
        given.pop(name, None)
    return {"dsn": f"{address}?{urlencode(given)}".removesuffix("?"), "ssl": _context(asked)}


def _context(asked: dict[str, str]) -> ssl.SSLContext | None:
    """Return a TLS context if the system's authorities must be trusted. asyncpg makes any other itself."""
    mode, root = asked.get("sslmode"), asked.get("sslrootcert")
    if root != "system" and mode not in ("require", *_VERIFYING):
        return None
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if asked.get(name, "system") != "system" and not os.access(asked[name], os.R_OK):
            raise StoreError(f"The file that the database's {name} names cannot be read. Check its path.")
    # Unlike pathlib, os.path copes with a user who has no home.
    has_own_root = os.access(os.path.expanduser(_USUAL_ROOT), os.F_OK)  # noqa: PTH111
    if root is None and mode != "require" and not has_own_root:
        if mode == "verify-ca":
            raise StoreError(
                "The database's sslmode=verify-ca needs sslrootcert=FILE, with the provider's CA "
                "certificate. Add that, or set sslmode=verify-full."
            )
        root = "system"
    return _trusting_the_system(asked) if root == "system" else None


def _trusting_the_system(asked: dict[str, str]) -> ssl.SSLContext:
    """Make a context that always checks the host's name, as anyone can get a certificate for some name."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if "sslcrl" in asked:
        context.load_verify_locations(asked["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if "sslcert" in asked:
        context.load_cert_chain(asked["sslcert"], asked.get("sslkey"), asked.get("sslpassword", ""))
    for end, attribute in (("min", "minimum_version"), ("max", "maximum_version")):
        if version := asked.get(name := f"ssl_{end}_protocol_version"):
            if version not in ("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"):
                raise StoreError(f"The database's {name} cannot be read. Write it as in TLSv1.3.")
            setattr(context, attribute, ssl.TLSVersion[version.replace(".", "_")])
    return context
