"""What must not survive when a database goes back in time, as it does in a restore."""

from bot.store.engines.driver import Statement
from bot.store.engines.shards import Shards
from bot.store.records import LOST_SEED

# Table and column names here are all literals of this package.
# ruff: noqa: S608

_SECRETS = ("machines", "api_keys", "sessions", "dashboard_sessions")

WARNING = (
    "The database has been restored, or has lost commits. Its API keys and felt sessions are ended, "
    "its tables get new seeds, and the stakes of hands in play go back. "
    "Any ban, self-exclusion or erasure that it lacks must be made again"
)


def forget_secrets(shards: Shards) -> list[Statement]:
    """End every seed, key and session. Since the copy was made, any may have been shown or ended."""
    own = shards.condition
    return [
        (f"UPDATE open_tables SET seed = ? WHERE {own}", [(LOST_SEED,)]),
        *((f"DELETE FROM {table} WHERE {own}", [()]) for table in _SECRETS),
    ]
