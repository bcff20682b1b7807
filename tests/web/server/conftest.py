import logging

import pytest

from bot.cli.run import new_event_loop
from tests.web.server.client import Site


def pytest_asyncio_loop_factories():
    """The loop that `croupier run` uses, whose sockets buffer otherwise than asyncio's."""
    return {"run": new_event_loop}


@pytest.fixture
def database(tmp_path):
    return tmp_path / "casino.db"


@pytest.fixture
async def site(host, caplog):
    """Whatever a visitor does, nothing may fail, or be logged as if it had."""
    async with Site(host) as site:
        await site.start()
        yield site
        await site.server.stop()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.WARNING] == []
