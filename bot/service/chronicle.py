"""Looking back: the leaderboard, a player's figures and history, and the proof of a result."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction

from bot.core.chips import Reason
from bot.core.game import Game
from bot.core.house import House
from bot.core.receipts import Receipt, combined
from bot.core.refusal import Refusal
from bot.service.accounts import player_or_stand_in
from bot.service.deeds import is_archiving
from bot.service.fairness import Attempt, attempts
from bot.service.reports import Caller, Member
from bot.service.study import Study
from bot.service.tallies import bet_of
from bot.store.draft import Draft
from bot.store.reader import Reader, Standing
from bot.store.records import LEFT_SERVER, Entry, Player, Round
from bot.store.writer import Writer

PAGE = 10
CHART_ENTRIES = 1_000
SEASON_ROLL = 1_000
MOST_ROUNDS_READ = 1_000
_ROLL_CALLS = 5
_MOST_CALLED = 100

RollCall = Callable[[Collection[int]], Awaitable[Mapping[int, str | None]]]
"""Given user IDs, gives any news of them: their name now, or None if they have left."""


@dataclass(frozen=True)
class Leaderboard:
    season: int
    seasons: int
    """The number of the season that is running."""
    page: int
    players: int
    rows: list[tuple[int, Standing]]
    own: tuple[int, int] | None
    """The caller's rank and chips."""


@dataclass(frozen=True)
class Stats:
    player: Player
    expected: Fraction
    trail: list[int]
    """Their chips, stakes included, after each of the latest actions that changed them."""


@dataclass(frozen=True)
class History:
    page: int
    more: bool
    entries: list[Entry]
    others: dict[int, Player]
    """The other party to each gift."""


@dataclass(frozen=True)
class Proof:
    played: Round
    outcomes: int
    attempts: list[Attempt]
    result: str
    """What the seed yields, worked out again."""


class Chronicle:
    def __init__(self, writer: Writer, reader: Reader, games: Mapping[str, Game], study: Study) -> None:
        self._writer, self._reader, self._games, self._study = writer, reader, games, study

    async def leaderboard(
        self, caller: Caller, season: int | None, page: int, roll_call: RollCall
    ) -> Leaderboard:
        guild_id, reader = caller.guild_id, self._reader

        async def arrive(draft: Draft) -> tuple[Player, int]:
            if season == draft.server.season - 1 and await is_archiving(draft):
                raise Refusal(f"Season {season} is still being counted. Try again in a moment.")
            player = await player_or_stand_in(draft, caller.member)
            back = player.absent == LEFT_SERVER
            return draft.amend(player, name=player.name, absent=0) if back else player, draft.server.season

        player, current = await self._writer.submit(guild_id, None, arrive)
        if season is not None and not 1 <= season <= current:
            raise Refusal(f"This server is in season {current}. Pick a season from 1 to {current}.")
        past = None if season == current else season
        for tries_left in reversed(range(_ROLL_CALLS + 1)):
            players = await reader.richer_than(guild_id, past, -1)
            page = max(0, min(page, (players - 1) // PAGE))
            # Those after the page are called too, as they move up if any on it have left.
            standings = await reader.leaders(guild_id, past, page * PAGE, PAGE * 5)
            if past or not tries_left or not await self._call(guild_id, standings, roll_call):
                break
        rows: list[tuple[int, Standing]] = []
        for position, standing in enumerate(standings[:PAGE], page * PAGE + 1):
            if not rows:
                position = await reader.richer_than(guild_id, past, standing.worth) + 1 if page else 1  # noqa: PLW2901
            rows.append((rows[-1][0] if rows and rows[-1][1].worth == standing.worth else position, standing))
        worth = player.worth if past is None else await reader.ranked_worth(guild_id, past, player.account)
        own = (
            (await reader.richer_than(guild_id, past, worth) + 1, worth)
            if player.account and worth is not None
            else None
        )
        return Leaderboard(past or current, current, page, players, rows, own)

    async def hide_departed(self, guild_id: int, roll_call: RollCall) -> None:
        """Hide those who have left from the leaderboard, until its top SEASON_ROLL are known to be here."""
        present = 0
        while present < SEASON_ROLL and (
            standings := await self._reader.leaders(guild_id, None, present, _MOST_CALLED)
        ):
            news = await self._call(guild_id, standings, roll_call)
            present += len(standings) - list(news.values()).count(None)

    async def stats(self, guild_id: int, member: Member) -> Stats:
        player = await self._player(guild_id, member)
        stakes = await self._reader.exposures(guild_id, player.account)
        odds = await self._study.solve([bet_of(terms, self._games) for terms in stakes]) if stakes else []
        expected = -sum(
            (bet.edge * staked for bet, staked in zip(odds, stakes.values(), strict=True)), Fraction(0)
        )
        changes: dict[str, int] = {}
        for entry in await self._reader.entries(guild_id, player.account, 0, CHART_ENTRIES):
            if entry.transfer.reason is not Reason.WELCOME:
                changes[entry.action_id] = (
                    changes.get(entry.action_id, 0) + entry.transfer.gain + entry.transfer.staking
                )
        trail = [player.balance + player.staked]
        for change in filter(None, changes.values()):
            trail.append(trail[-1] - change)
        return Stats(player, expected, trail[::-1])

    async def history(self, caller: Caller, page: int) -> History:
        player = await self._player(caller.guild_id, caller.member)
        entries = await self._reader.entries(caller.guild_id, player.account, max(0, page) * PAGE, PAGE + 1)
        others = [int(entry.transfer.memo) for entry in entries if entry.transfer.reason is Reason.GIFT]
        return History(
            max(0, page), len(entries) > PAGE, entries[:PAGE], await self._players(caller.guild_id, others)
        )

    async def receipts(
        self, guild_id: int, first: int, last: int
    ) -> tuple[tuple[Receipt, ...], dict[int, Player]]:
        """What the results numbered `first` to `last` did to each player, and who those players are."""
        if last - first > MOST_ROUNDS_READ:
            raise Refusal(f"I read up to {MOST_ROUNDS_READ:,} results at once. `/history` shows yours.")
        receipts = combined(await self._reader.receipts(guild_id, first, last))
        return receipts, await self._players(guild_id, [receipt.account for receipt in receipts])

    async def proof(self, caller: Caller, number: int | None) -> Proof:
        """Work a past result out again: by default, the channel's latest."""
        if number is None:
            number = await self._reader.latest_round(caller.guild_id, caller.channel_id)
        played = await self._reader.round(caller.guild_id, number)
        if played is None:
            raise Refusal(
                "There is no such result here yet. Each result shows its number: give that as `round`."
            )
        model = self._games[played.game].model(House(), played.rule_set)
        made = attempts(played.seed, played.inputs, played.draw, len(model.outcomes))
        return Proof(
            played,
            len(model.outcomes),
            made,
            model.label(model.outcomes[made[-1].value % len(model.outcomes)]),
        )

    async def _player(self, guild_id: int, member: Member) -> Player:
        return await self._writer.submit(guild_id, None, lambda draft: player_or_stand_in(draft, member))

    async def _players(self, guild_id: int, accounts: list[int]) -> dict[int, Player]:
        if not accounts:
            return {}
        return await self._writer.submit(guild_id, None, lambda draft: draft.players(accounts))

    async def _call(
        self, guild_id: int, standings: list[Standing], roll_call: RollCall
    ) -> dict[int, str | None]:
        """Ask after these players, and store and return what is new."""
        names = {standing.player.user_id: standing.player.name for standing in standings}
        news = {user: name for user, name in (await roll_call(names)).items() if name != names[user]}

        async def decide(draft: Draft) -> None:
            for user_id, player in (await draft.find_players(list(news))).items():
                draft.amend(player, **{"name": news[user_id]} if news[user_id] else {"absent": LEFT_SERVER})

        if news:
            await self._writer.submit(guild_id, None, decide)
        return news
