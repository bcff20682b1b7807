from tests.web.server.conftest import database, pytest_asyncio_loop_factories, site

__all__ = ["database", "pytest_asyncio_loop_factories", "site"]
