"""The audit's check of the daily totals, which adds them up again from the ledger."""

from collections import Counter
from datetime import UTC, datetime

from bot.core.chips import Transfer
from bot.core.parsing.durations import DAY
from bot.language import _
from bot.store.engines.driver import Row, Snapshot
from bot.store.totals import BILLION, Cause, Tally, Total, day_of, is_activity

_TOTALS = "SELECT kind, day, name, billions, rest FROM daily_totals WHERE guild_id = ? AND kind IN (?, ?)"
_GIFTS = "SELECT receiver, day, giver, billions, rest FROM daily_gifts WHERE guild_id = ?"
_PLAYERS = "SELECT day, last_day, players FROM daily_players WHERE guild_id = ?"
_CAUSES = frozenset(Cause)


class Recount:
    def __init__(self, guild_id: int) -> None:
        self._guild_id, self._tally = guild_id, Tally()
        self._players: Counter[Row] = Counter()
        self._last_days: dict[int, int] = {}

    def add(self, at: int, transfer: Transfer) -> None:
        """Count the ledger's next transfer."""
        self._tally.add(self._guild_id, at, transfer)
        day, last_day = day_of(at), self._last_days.get(transfer.player, 0)
        if day > last_day and is_activity(transfer):
            self._players[day, last_day] += 1
            self._last_days[transfer.player] = day

    async def faults(self, driver: Snapshot) -> list[str]:
        """Take the stored totals from those counted, and name each day that has something left."""
        guild_id, totals, gifts = self._guild_id, self._tally.totals, self._tally.gifts
        async for rows in driver.stream(_TOTALS, guild_id, Total.CHANGE.value, Total.OPENED.value):
            for kind, day, name, billions, rest in rows:
                # A transfer does not name its game, so the games are checked together.
                is_game = kind == Total.CHANGE and name not in _CAUSES
                totals[guild_id, kind, day, Cause.GAMES if is_game else name] -= billions * BILLION + rest
        async for rows in driver.stream(_GIFTS, guild_id):
            for receiver, day, giver, billions, rest in rows:
                gifts[guild_id, receiver, day, giver] -= billions * BILLION + rest
        async for rows in driver.stream(_PLAYERS, guild_id):
            for day, last_day, players in rows:
                self._players[day, last_day] -= players
        wrong = {key[2] for sums in (totals, gifts) for key, left in sums.items() if left}
        wrong |= {day for (day, _last_day), left in self._players.items() if left}
        dates = [datetime.fromtimestamp(day * DAY, UTC).date().isoformat() for day in sorted(wrong)]
        return [_("The totals for {date} do not match the ledger.", date=date) for date in dates]
