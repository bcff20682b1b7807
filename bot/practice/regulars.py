"""Made-up members, and how each of them plays a game."""

import itertools
import random
from collections.abc import Awaitable, Callable
from typing import Any

from bot.core.actions import Command, Leave, PlaceBets
from bot.core.machine import Pull
from bot.games.blackjack.rules.hint import hint_for
from bot.games.blackjack.rules.table import BlackjackTable
from bot.service.casino import Casino
from bot.service.commands import Play
from bot.service.requests import Accepted, Actor, CasinoCommand, Channel, R, Request
from bot.service.views import TableView

_ROULETTE_BETS = "red", "black", "odd", "high", "dozen 2", "17"
_STAKES = 10, 20, 20, 50, 100
_request_numbers = itertools.count()


class Regular:
    def __init__(self, casino: Casino, actor: Actor, channel: Channel, chance: random.Random) -> None:
        self._casino, self._actor, self._chance = casino, actor, chance
        self.member, self.channel = actor.member, channel

    async def ask(self, command: CasinoCommand[R], channel: Channel | None = None) -> R | None:
        """Return the casino's answer, or None if it refuses, as when the member has run out of chips."""
        request = Request(f"past-{next(_request_numbers)}", self._actor, channel or self.channel, command)
        outcome = await self._casino.submit(request)
        return outcome.value if isinstance(outcome, Accepted) else None

    async def play(self, game: str, rounds: int) -> None:
        """Play some rounds of one of GAMES alone, and leave."""
        for _ in range(rounds):
            await GAMES[game](self, str(self._chance.choice(_STAKES)))
        if game in self._casino.table_games:
            await self._give(game, Leave())

    async def spin(self, stake: str, channel: Channel | None = None) -> None:
        if await self._give("roulette", PlaceBets(stake, self._chance.choice(_ROULETTE_BETS)), channel):
            await self._move("roulette", "spin", channel)

    async def shoot(self, stake: str) -> None:
        view = await self._give("craps", PlaceBets(stake, self._chance.choice(("pass", "field"))))
        while view and view.own_seat and view.own_seat.wagers:
            view = await self._move("craps", "roll")

    async def play_a_hand(self, stake: str) -> None:
        """Play as the hint says, short of chips that the member does not have."""
        view = await self._give("blackjack", PlaceBets(stake, "hand")) and await self._move(
            "blackjack", "deal"
        )
        while view and view.actor and view.table.is_mid_round:
            hint = hint_for(view.table_as(BlackjackTable), view.own_seat)
            moves = [
                move.verb for move in (hint.moves if hint else ()) if move.cost <= view.funds(view.actor)
            ]
            view = await self._move("blackjack", moves[0]) if moves else None

    async def pull(self, stake: str) -> None:
        await self._give("slots", Pull(stake))

    async def _move(self, game: str, verb: str, channel: Channel | None = None) -> TableView | None:
        return await self._give(game, self._casino.games[game].moves[verb], channel)

    async def _give(self, game: str, command: Command, channel: Channel | None = None) -> TableView | None:
        return await self.ask(Play(game, command), channel)


GAMES: dict[str, Callable[[Regular, str], Awaitable[Any]]] = {
    "roulette": Regular.spin,
    "craps": Regular.shoot,
    "blackjack": Regular.play_a_hand,
    "slots": Regular.pull,
}
