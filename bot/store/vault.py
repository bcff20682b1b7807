"""Keeping seeds and hidden cards out of the database.

A seed is stored locked, with a key that is made from the bot's token. The cards of a round in play are not
stored at all: they are worked out again from the seed.
"""

import hashlib
import hmac
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from functools import lru_cache

from bot.core.game import Game
from bot.store.records import LOST_SEED, OpenTable, OwnMachine, TableKey

_WITH_TOKEN, _WITHOUT_TOKEN = "token", "none"

LOCKED = f"seed LIKE '{_WITH_TOKEN}:%'"
"""An SQL condition: reading the row's seed takes the bot's token."""
EXPOSED = f"seed <> '{LOST_SEED}' AND NOT {LOCKED}"
"""An SQL condition: anyone can read the row's seed, because it was stored without a token."""

Redraw = Callable[[Game, OpenTable], OpenTable]
"""Gives a table in mid-round its hidden cards back, from its seed."""


class Vault:
    def __init__(self, token: str, games: Mapping[str, Game], redraw: Redraw) -> None:
        """The token is empty in the practice room and in shell commands."""
        self._games, self._redraw, self.has_token = games, redraw, bool(token)
        self._keys = {_WITHOUT_TOKEN: _key_from(""), _WITH_TOKEN: _key_from(token)}
        # Every bet stores its table's seed again.
        self.lock = lru_cache(maxsize=4_096)(self._lock)

    def unlock(self, stored: str) -> str:
        """Return the seed, or LOST_SEED if it was locked with another token."""
        if ":" not in stored:
            return stored
        try:
            kind, nonce, masked = stored.split(":")
            seed = _mask(b64decode(masked), self._keys[kind], nonce).decode()
        except (ValueError, KeyError):
            return LOST_SEED
        return seed if _nonce_for(seed) == nonce else LOST_SEED

    def hide(self, key: TableKey, table: OpenTable) -> OpenTable:
        """Return a table as it is to be stored. A draw that a script chose has no seed, and so is kept."""
        assert table.seed != LOST_SEED, "This would overwrite a seed that the right token can read"
        if not table.draws:
            return table._replace(seed=self.lock(table.seed))
        return table._replace(
            seed=self.lock(table.seed),
            state=self._games[key.game].conceal(table.state, None),
            draws=tuple(drawn if drawn.queued else drawn._replace(label="") for drawn in table.draws),
        )

    def reveal(self, key: TableKey, stored: OpenTable) -> OpenTable:
        """Undo `hide`, as far as the seed can be unlocked."""
        table = stored._replace(seed=self.unlock(stored.seed))
        if table.draws and table.seed != LOST_SEED:
            return self._redraw(self._games[key.game], table)
        return table

    def reveal_machine(self, stored: OwnMachine) -> OwnMachine | None:
        """Return None if its seed is lost, so that its player gets a new machine."""
        seed = self.unlock(stored.seed)
        return None if seed == LOST_SEED else stored._replace(seed=seed)

    def _lock(self, seed: str) -> str:
        kind, nonce = _WITH_TOKEN if self.has_token else _WITHOUT_TOKEN, _nonce_for(seed)
        return f"{kind}:{nonce}:{b64encode(_mask(seed.encode(), self._keys[kind], nonce)).decode()}"


def _key_from(token: str) -> bytes:
    return hmac.digest(token.encode(), b"croupier seeds", "sha256")


def _nonce_for(seed: str) -> str:
    """Return the start of the hash that players are shown, which also proves that an unlock worked."""
    return hashlib.sha256(seed.encode()).hexdigest()[:32]


def _mask(text: bytes, key: bytes, nonce: str) -> bytes:
    """XOR up to 64 bytes with the HMAC of the nonce. Doing it twice gives the text back."""
    pad = hmac.digest(key, nonce.encode(), "sha512")[: len(text)]
    return (int.from_bytes(text) ^ int.from_bytes(pad)).to_bytes(len(text))
