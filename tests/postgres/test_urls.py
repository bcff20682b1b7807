"""URLs as providers hand them out, against a server with TLS, a password and a CA of its own."""

import shutil
import subprocess
import traceback

import pytest

from bot.store import schema
from bot.store.engines.driver import StoreError
from bot.store.engines.location import location_of, open_snapshot, open_to_read
from loopback.postgres import free_port, throwaway_postgres
from tests.support.stores import lacking, need_postgres, postgres_query

PASSWORD = "hunter2"
ACCESS = """
host all croupier 127.0.0.1/32 trust
host all ann 127.0.0.1/32 scram-sha-256
hostssl all bob 127.0.0.1/32 cert
"""
TLS = "SELECT version FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    """The server's certificate is for 127.0.0.1 alone, so localhost is a wrong name for it."""
    need_postgres()
    if not (openssl := shutil.which("openssl")):
        lacking("No openssl")
    folder = tmp_path_factory.mktemp("keys")
    signed = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE"
    for name, more in {
        "ca": "-addext keyUsage=keyCertSign",
        "stranger": "-addext keyUsage=keyCertSign",
        "server": f"{signed} -addext subjectAltName=IP:127.0.0.1",
        "bob": signed,
    }.items():
        new = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name}"
        command = [openssl, *f"{new} -keyout {name}.key -out {name}.crt {more}".split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def server(keys):
    files = {name: (keys / name).read_text() for name in ("server.crt", "server.key", "ca.crt")}
    files |= {
        "postgresql.auto.conf": "ssl = on\nssl_ca_file = 'ca.crt'\nfsync = off\n",
        "pg_hba.conf": ACCESS,
    }
    with throwaway_postgres(files) as server:
        for name in ("ann", "bob"):
            postgres_query(server.url, f"CREATE ROLE {name} SUPERUSER LOGIN PASSWORD '{PASSWORD}'")
        yield server


@pytest.fixture
def url(server, keys, monkeypatch, tmp_path):
    monkeypatch.chdir(keys)
    monkeypatch.setenv("HOME", str(tmp_path))

    def url(options, host="127.0.0.1", system="stranger.crt", user="ann"):
        monkeypatch.setenv("SSL_CERT_FILE", system)
        return location_of(f"postgres://{user}:{PASSWORD}@{host}:{server.port}/postgres?{options}")

    return url


async def answers(location, sql=TLS):
    """From each kind of connection."""
    found = set()
    for open_one in (schema.open_migrated, open_to_read, open_snapshot):
        connection = await open_one(location)
        found.update(value for (value,) in await connection.fetch(sql))
        await connection.close()
    return found


async def refusal(location):
    with pytest.raises(StoreError) as raised:
        await schema.open_migrated(location)
    assert PASSWORD not in "".join(traceback.format_exception(raised.value))
    return str(raised.value)


@pytest.mark.parametrize(
    ("options", "system"),
    [
        ("", "stranger.crt"),
        ("sslmode=require&channel_binding=prefer&gssencmode=disable", "stranger.crt"),
        ("sslmode=require&pgbouncer=true&connection_limit=1&supa=base-pooler.x", "stranger.crt"),
        ("ssl=true&connect_timeout=10&keepalives=1&keepalives_idle=30&schema=public&", "stranger.crt"),
        ("sslmode=verify-full&sslrootcert=ca.crt&target_session_attrs=read-write", "stranger.crt"),
        ("sslmode=verify-full&sslrootcert=system", "ca.crt"),
        ("sslmode=verify-full", "ca.crt"),
        ("sslrootcert=system", "ca.crt"),
    ],
)
async def test_a_providers_url_connects_with_tls(url, options, system):
    assert await answers(url(options, system=system)) == {"TLSv1.3"}


@pytest.mark.parametrize("options", ["options=-c%20work_mem%3D5MB", "work_mem=5MB"])
async def test_settings_reach_the_server(url, options):
    assert await answers(url(options), "SHOW work_mem") == {"5MB"}


async def test_the_systems_authorities_go_with_the_other_tls_parameters(url):
    options = "sslrootcert=system&sslcert=bob.crt&sslkey=bob.key&ssl_max_protocol_version=TLSv1.2"
    assert await answers(url(options, system="ca.crt", user="bob")) == {"TLSv1.2"}


@pytest.mark.parametrize(
    ("options", "host", "system", "words"),
    [
        ("sslmode=verify-full&sslrootcert=ca.crt", "localhost", "ca.crt", "Hostname mismatch"),
        ("sslmode=verify-full", "localhost", "ca.crt", "Hostname mismatch"),
        ("sslmode=require&sslrootcert=system", "localhost", "ca.crt", "Hostname mismatch"),
        ("sslmode=verify-full&ssl=true", "localhost", "ca.crt", "Hostname mismatch"),
        ("sslmode=verify-full&sslrootcert=stranger.crt", "127.0.0.1", "ca.crt", "set sslrootcert"),
        ("sslmode=require&sslrootcert=stranger.crt", "127.0.0.1", "ca.crt", "set sslrootcert"),
        ("sslmode=verify-full", "127.0.0.1", "stranger.crt", "set sslrootcert"),
        ("sslrootcert=system", "127.0.0.1", "stranger.crt", "set sslrootcert"),
    ],
)
async def test_a_wrong_name_or_an_unknown_authority_is_refused(url, options, host, system, words):
    location = url(options, host, system)
    assert words in await refusal(location)
    with pytest.raises(StoreError, match=words):
        await open_snapshot(location)
    with pytest.raises(StoreError, match=words):
        await (await open_to_read(location)).fetch(TLS)


async def test_the_users_own_root_file_comes_before_the_systems(url, tmp_path):
    (tmp_path / ".postgresql").mkdir()
    shutil.copy("stranger.crt", tmp_path / ".postgresql" / "root.crt")
    assert "certificate is refused" in await refusal(url("sslmode=verify-full", system="ca.crt"))


@pytest.mark.parametrize("options", ["sslmode=require", "ssl=true", "requiressl=1", "sslrootcert=system"])
async def test_a_url_that_asks_for_tls_never_goes_without(postgres, options):
    if postgres_query(postgres.secret, "SHOW ssl") == [("on",)]:
        pytest.skip("This server has TLS")
    assert "offers no TLS" in await refusal(location_of(f"{postgres.secret}?{options}"))


async def test_a_misspelt_parameter_is_named(url):
    assert '"sslmod". Correct it in the URL' in await refusal(url("sslmod=require"))


@pytest.mark.parametrize(
    ("options", "named", "way_out"),
    [
        ("sslmode=require&channel_binding=require", "channel_binding", "set sslmode=verify-full"),
        ("gssencmode=require", "gssencmode", "set sslmode=verify-full"),
        ("require_auth=scram-sha-256", "require_auth", "set sslmode=verify-full"),
        ("sslaccept=strict", "sslaccept", "set sslmode=verify-full"),
        ("sslcrldir=lists", "sslcrldir", "name it with sslcrl"),
        ("sslmode=verify-ca", "verify-ca", "sslrootcert=FILE"),
        ("sslmode=verify-full&sslrootcert=missing.pem", "sslrootcert", "Check its path"),
        ("sslmode=no-verify", "sslmode", "verify-full"),
        ("ssl=maybe", "ssl", "Write sslmode"),
        ("sslrootcert=system&ssl_min_protocol_version=9", "ssl_min_protocol_version", "TLSv1.3"),
    ],
)
async def test_what_cannot_be_met_is_named_before_connecting(options, named, way_out, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    words = await refusal(location_of(f"postgres://ann:{PASSWORD}@127.0.0.1:{free_port()}/casino?{options}"))
    assert named in words
    assert way_out in words


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("PGCHANNELBINDING", "require", "PGCHANNELBINDING"),
        ("PGSSLROOTCERT", "system", "certificate is refused"),
    ],
)
async def test_the_environment_asks_as_the_url_does(url, monkeypatch, variable, value, words):
    monkeypatch.setenv(variable, value)
    assert words in await refusal(url(""))
