"""Schemathesis makes requests, good and bad, from the API's own document, and checks the answers by it."""

import asyncio
from collections import defaultdict

import pytest
from hypothesis import HealthCheck, given, settings

from bot.features.api import keys
from tests.support.api import make_key

schemathesis = pytest.importorskip("schemathesis", reason="pyproject.toml leaves it out on one platform")
GenerationMode = schemathesis.GenerationMode

GUILD = 1_410_000_000_000_000_111
EXAMPLES = 50
"""For each operation and mode."""


@pytest.fixture(autouse=True)
def _no_rate_limit(monkeypatch):
    """The test's clock stands still, so most requests would get no further than the limit."""
    monkeypatch.setattr(keys, "AT_ONCE", 10**6)


def try_out(operation, mode, key):
    """Returns the statuses that it was answered with."""
    statuses = set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(mode))
    def call(case):
        # Any other server that is well formed would only be refused as not the key's.
        if mode is GenerationMode.POSITIVE or str(case.path_parameters["guild"]).isdigit():
            case.path_parameters["guild"] = str(GUILD)
        statuses.add(case.call_and_validate(headers={"Authorization": f"Bearer {key}"}).status_code)

    call()
    return statuses


def try_all(url, key):
    schema = schemathesis.openapi.from_url(f"{url}/api/v1/openapi.json")
    schema.validate()
    # Each call is given the real key, so a case that was meant to lack one would be valid.
    schema.config.generation.update(with_security_parameters=False)
    schema.config.checks.negative_data_rejection.expected_statuses.append("413")
    statuses = defaultdict(set)
    for operation in (found.ok() for found in schema.get_all_operations()):
        for mode in GenerationMode:
            statuses[operation.label] |= try_out(operation, mode, key)
    return statuses


async def test_the_api_does_what_its_document_says(site):
    statuses = await asyncio.to_thread(try_all, site.url, await make_key(site.host, GUILD))
    assert len(statuses) == 3
    assert all({200, 422} <= seen for seen in statuses.values()), statuses
